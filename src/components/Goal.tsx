import { refuse } from '../engine/check.js';
import type { GameState, Mode } from '../engine/types.js';
import { describeGoal } from '../hooks/format.js';
import { useText } from '../hooks/use-text.js';
import { Figure } from './shared/Figure.js';
import { numberToShow, tolerate } from './shared/lenient.js';
import { part, useShown, type DivProps } from './shared/part.js';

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
export const Goal = /* @__PURE__ */ part<GoalProps>('Goal', function Goal({ value, ...rest }, ref) {
  const text = useText();
  const shown = useShown(['Goal', 'value'], value, ({ mode, goal }) => ({ mode, goal }));
  const mode = modeToShow(shown);
  const { goal } = shown;
  const inWords = !goal || mode.type === 'puzzle' || mode.type === 'ultra';
  return (
    <Figure
      data-mode={mode.type}
      {...rest}
      name="tk-goal"
      label={text(inWords ? 'goal' : mode.type === 'dig' ? 'rowsLeft' : 'linesLeft')}
      shown={
        inWords
          ? (mode.type !== 'zen' && describeGoal(text, mode)) || '∞'
          : text.number(numberToShow('value.goal.total - done', goal.total - goal.done, 0))
      }
      ref={ref}
    />
  );
});
