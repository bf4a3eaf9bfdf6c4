import type { GameState } from '../../engine/types.js';
import { describeGoal } from '../../locales/format.js';
import { useText } from '../../hooks/use-text.js';
import { Figure } from './Figure.js';
import { part, type DivProps } from './part.js';

/** What `Goal` shows, for a mode and a progress that are known to be sound. */
export const GoalFigure = part<DivProps & Pick<GameState, 'mode' | 'goal'>>(
  'Goal',
  function GoalFigure({ mode, goal, ...rest }, ref) {
    const text = useText();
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
            : text.number(goal.total - goal.done)
        }
        ref={ref}
      />
    );
  },
);
