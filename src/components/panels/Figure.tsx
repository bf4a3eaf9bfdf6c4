import { useRef } from 'react';
import { useVariables } from '../../react/css-variables.js';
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

/** The most ems that a digit and a separator take in the usual fonts, in bold. */
const DIGIT_EMS = 0.72;
const SEPARATOR_EMS = 0.46;

/** How many ems a number needs. It is counted rather than measured, which would lay the page out in play. */
function emsOf(number: string): string {
  const separators = number.match(/[\s.,:/]/g)?.length ?? 0;
  return (separators * SEPARATOR_EMS + (number.length - separators) * DIGIT_EMS).toFixed(2);
}

/** A panel with a label and a value. On a stage, a number shrinks to fit its panel, and words wrap. */
export const Figure = part<DivProps & { name: string; label: string; shown: string }>(
  'Figure',
  function Figure({ name, label, shown, children, ...rest }, ref) {
    const isWords = /\p{L}/u.test(shown);
    const digits = useRef<HTMLSpanElement>(null);
    // Not in `style` too: a strict Content-Security-Policy would report each figure that a server renders.
    useVariables(digits, { '--_tk-ems': isWords ? undefined : emsOf(shown) });
    return (
      <div {...useOuterProps(`${name} tk-panel`, rest)} ref={ref}>
        <span className="tk-label">{label}</span>{' '}
        <span className="tk-value" data-words={flag(isWords)}>
          <span ref={digits}>{shown}</span>
        </span>
        {children}
      </div>
    );
  },
);
