'use client';

import { refuse } from '../../engine/check.js';
import type { GameState, Mode } from '../../engine/types.js';
import { GoalFigure } from '../shared/GoalFigure.js';
import { numberToShow, tolerate } from '../shared/lenient.js';
import { part, useShown, type DivProps } from '../shared/part.js';

/** The props of `Goal`. */
export interface GoalProps extends DivProps {
  /** A mode and its progress to show instead of the game's, as the state has them. */
  value?: Pick<GameState, 'mode' | 'goal'> | undefined;
}

const EXPECTED = "a state's { mode, goal }";

function modeToShow(value: GoalProps['value']): Mode {
  const mode: Mode | string = value?.mode ?? refuse('value', value, EXPECTED);
  if (typeof mode !== 'object') return tolerate('value', value, EXPECTED, { type: 'marathon' });
  return mode.type === 'puzzle' && !mode.goal ? refuse('value.mode', mode, 'a puzzle with its goal') : mode;
}

/** What is left of the mode's goal: lines, rows of garbage, or a puzzle's task in words. */
export const Goal = part<GoalProps>('Goal', function Goal({ value, ...rest }, ref) {
  const shown = useShown(['Goal', 'value'], value, ({ mode, goal }) => ({ mode, goal }));
  const goal = shown?.goal && {
    done: 0,
    total: numberToShow('value.goal.total - done', shown.goal.total - shown.goal.done, 0),
  };
  return <GoalFigure {...rest} mode={modeToShow(shown)} goal={goal} ref={ref} />;
});
