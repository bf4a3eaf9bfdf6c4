import { useMemo } from 'react';
import type { GameStats } from '../engine/types.js';
import { useKit } from '../hooks/context.js';
import { useText } from '../hooks/use-text.js';
import { statsText } from '../locales/en/stats.js';
import { part, useOuterProps, useShown, type DivProps } from './shared/part.js';

/** The props of `Stats`. */
export interface StatsProps extends DivProps {
  /** Totals to show instead of the game's. */
  stats?: GameStats;
  /** The time in which `stats` were made. */
  seconds?: number;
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
export const Stats = /* @__PURE__ */ part<StatsProps>(
  'Stats',
  function Stats({ stats: given, seconds, children, ...rest }, ref) {
    const text = useText(statsText);
    const { store } = useKit();
    const stats = useShown(['Stats', 'stats'], given, (state) => state.stats);
    const pace = useMemo(() => {
      const state = given ? undefined : store?.getState();
      const time = seconds ?? (state && state.ticks / state.tickRate);
      return time ? stats.pieces / time : 0;
    }, [store, given, stats, seconds]);

    return (
      <div {...useOuterProps('tk-stats tk-panel', rest)} ref={ref}>
        <dl className="tk-list">
          {ROWS.map((key) => (
            <div key={key} data-stat={key}>
              <dt>{text(key)}</dt>
              <dd>{key === 'piecesPerSecond' ? text.number(pace, 2) : text.number(stats[key])}</dd>
            </div>
          ))}
        </dl>
        {children}
      </div>
    );
  },
);
