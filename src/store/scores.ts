import { isRace } from '../engine/modes.js';
import { compactOptions, type Setup } from '../engine/options.js';
import type { Extras } from './internals.js';

/** One row of a table of high scores. */
export interface HighScore {
  score: number;
  name?: string;
  lines?: number;
  seconds?: number;
  /** An ISO date, or milliseconds since 1970. */
  date?: string | number;
  replay?: string;
}

/** A result as a store keeps it. */
export interface RankedScore extends Required<Omit<HighScore, 'name'>> {
  /** Results compete only within one table: see `tableOf`. */
  table: string;
  byTime: boolean;
}

const TABLE_SIZE = 10;

/** Names the table for games with the same rules, mode and starting position. It is stored, so it cannot change. */
export function tableOf(setup: Setup): string {
  const { rules, mode, board, pieces } = compactOptions(setup);
  return JSON.stringify({ rules, mode, board, pieces });
}

/** Orders results, best first. */
export const compareScores = (a: HighScore, b: HighScore, byTime: boolean): number =>
  (byTime && (a.seconds ?? Infinity) - (b.seconds ?? Infinity)) || b.score - a.score;

/** The best of each table, in order, with no game twice. */
function rankScores(scores: readonly RankedScore[]): RankedScore[] {
  return [...new Set(scores.map(({ table }) => table))].flatMap((name) =>
    scores
      .filter(
        ({ table, replay }, index) =>
          table === name && scores.findIndex((other) => other.replay === replay) === index,
      )
      .sort((a, b) => compareScores(a, b, a.byTime))
      .slice(0, TABLE_SIZE),
  );
}

/** A store's stored scores with its finished games ranked in. A race counts only if it was completed. */
export function scoresOf({ storedScores, results }: Pick<Extras, 'storedScores' | 'results'>): RankedScore[] {
  const fresh = results.flatMap(({ setup, date, outcome, score, lines, seconds, replay }) => {
    const byTime = isRace(setup.mode);
    return byTime && outcome !== 'completed'
      ? []
      : { table: tableOf(setup), byTime, score, lines, seconds, date, replay };
  });
  return rankScores([...storedScores, ...fresh]);
}
