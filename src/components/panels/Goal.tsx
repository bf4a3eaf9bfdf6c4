'use client';

import { throwInvalid } from '../../engine/check.js';
import type { GameState, Mode } from '../../engine/types.js';
import { describeGoal } from '../../locales/format.js';
import { useText } from '../../react/use-text.js';
import { Figure } from './Figure.js';
import { numberToShow, warnAndUse } from '../shared/fallbacks.js';
import { part, usePropOrGame, type DivProps } from '../shared/part.js';

/** The props of `Goal`. */
export interface GoalProps extends DivProps {
  /** A mode and its progress to show instead of the game's, as the state has them. */
  value?: Pick<GameState, 'mode' | 'goal'> | undefined;
}

const EXPECTED = "a state's { mode, goal }";

function modeToShow(value: GoalProps['value']): Mode {
  const mode: Mode | string = value?.mode ?? throwInvalid('value', value, EXPECTED);
  if (typeof mode !== 'object') return warnAndUse('value', value, EXPECTED, { type: 'marathon' });
  return mode.type === 'puzzle' && !mode.goal
    ? throwInvalid('value.mode', mode, 'a puzzle with its goal')
    : mode;
}

/** What is left of the mode's goal: lines, rows of garbage, or a puzzle's task in words. */
export const Goal = part<GoalProps>('Goal', function Goal({ value, ...rest }, ref) {
  const shown = usePropOrGame(['Goal', 'value'], value, ({ mode, goal }) => ({ mode, goal }));
  const text = useText();
  const left = shown?.goal && numberToShow('value.goal.total - done', shown.goal.total - shown.goal.done, 0);
  const mode = modeToShow(shown);
  const isCounted = typeof left === 'number' && mode.type !== 'puzzle' && mode.type !== 'ultra';
  const [label, figure] = isCounted
    ? [text(mode.type === 'dig' ? 'rowsLeft' : 'linesLeft'), text.number(left)]
    : [text('goal'), (mode.type !== 'zen' && describeGoal(text, mode)) || '∞'];
  return <Figure data-mode={mode.type} {...rest} name="tk-goal" label={label} shown={figure} ref={ref} />;
});
