import type { GameSummary } from '../../store/session/live-summary.js';
import { numberToShow } from '../shared/fallbacks.js';
import { flag, part, useOuterProps, usePropOrGame, type DivProps } from '../shared/part.js';

/** The props of a part that shows one number. */
export interface FigureProps extends DivProps {
  /** A number to show instead of the game's. */
  value?: number | undefined;
}

/** The number that a part shows: its `value`, or else the game's. It is never below `least`. */
export const useFigure = (
  partName: string,
  value: number | undefined,
  selector: (summary: GameSummary) => number,
  least?: number,
): number => numberToShow('value', usePropOrGame([partName, 'value'], value, selector), least);

/** A panel with a label and a value. */
export const Figure = part<DivProps & { name: string; label: string; shown: string }>(
  'Figure',
  function Figure({ name, label, shown, children, ...rest }, ref) {
    return (
      <div {...useOuterProps(`${name} tk-panel`, rest)} ref={ref}>
        <span className="tk-label">{label}</span>{' '}
        <span className="tk-value" data-long={flag(shown.length > 6)}>
          {shown}
        </span>
        {children}
      </div>
    );
  },
);
