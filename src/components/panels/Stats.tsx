'use client';

import { throwInvalid } from '../../engine/check.js';
import type { GameStats } from '../../engine/types.js';
import { useGameContext } from '../../react/context.js';
import { useText } from '../../react/use-text.js';
import { usePace } from './use-time.js';
import { numberToShow } from '../shared/fallbacks.js';
import { part, useOuterProps, usePropOrGame, type DivProps } from '../shared/part.js';

/** The props of `Stats`. */
export interface StatsProps extends DivProps {
  /** Totals to show instead of the game's. */
  stats?: GameStats | undefined;
  /** The time in which `stats` were made. */
  seconds?: number | undefined;
}

const ROWS = [
  'pieces',
  'piecesPerSecond',
  'singles',
  'doubles',
  'triples',
  'quads',
  'spins',
  'maxCombo',
] as const;

/** Pieces, pace and clears. The pace is as of the last lock. */
export const Stats = part<StatsProps>(
  'Stats',
  function Stats({ stats: given, seconds, children, ...rest }, ref) {
    const text = useText();
    const { seat } = useGameContext();
    const stats = usePropOrGame(['Stats', 'stats'], given, (state) => state.stats);
    if (stats === null) throwInvalid('stats', stats, "a state's stats");
    const inGame = usePace(given || seconds !== undefined ? undefined : seat);
    const time = numberToShow('seconds', seconds ?? 0, 0);
    const pace = time ? numberToShow('stats.pieces', stats.pieces, 0) / time : inGame;

    return (
      <div {...useOuterProps('tk-stats tk-panel', rest)} ref={ref}>
        <dl className="tk-list">
          {ROWS.map((key) => (
            <div key={key} data-stat={key}>
              <dt>{text(key)}</dt>
              <dd>
                {key === 'piecesPerSecond'
                  ? text.number(pace, 2)
                  : text.number(numberToShow(`stats.${key}`, stats[key], 0))}
              </dd>
            </div>
          ))}
        </dl>
        {children}
      </div>
    );
  },
);
