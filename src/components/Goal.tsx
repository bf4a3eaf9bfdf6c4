import type { GameState } from '../engine/types.js';
import { useText } from '../hooks/use-text.js';
import { partsText } from '../locales/en/parts.js';
import { Figure } from './shared/Figure.js';
import { describeGoal } from './shared/format.js';
import { part, useShown, type DivProps } from './shared/part.js';

/** The props of `Goal`. */
export interface GoalProps extends DivProps {
  /** A mode and its progress to show instead of the game's, as the state has them. */
  value?: Pick<GameState, 'mode' | 'goal'>;
}

/** What is left of the mode's goal: lines, rows of garbage, or a puzzle's task in words. */
export const Goal = /* @__PURE__ */ part<GoalProps>('Goal', function Goal({ value, ...rest }, ref) {
  const text = useText(partsText);
  const { mode, goal } = useShown(['Goal', 'value'], value, ({ mode, goal }) => ({ mode, goal }));
  const inWords = !goal || mode.type === 'puzzle' || mode.type === 'ultra';
  return (
    <Figure
      data-mode={mode.type}
      {...rest}
      name="tk-goal"
      label={text(inWords ? 'goal' : mode.type === 'dig' ? 'rowsLeft' : 'linesLeft')}
      shown={inWords ? (describeGoal(text, mode) ?? '∞') : text.number(goal.total - goal.done)}
      ref={ref}
    />
  );
});
