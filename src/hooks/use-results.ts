'use client';

import { useMemo } from 'react';
import type { GameOverEvent } from '../engine/types.js';
import type { Overview } from '../store/overview.js';
import { hasReplay, tableOf, type HighScore, type RankedScore } from '../store/scores.js';
import type { GameStore } from '../store/types.js';
import { useKit, useStore } from './context.js';
import { useOverview } from './use-overview.js';

/** How a game ended, and where it stands among the player's own. */
export interface GameResult extends GameOverEvent {
  /** Its place in the table of high scores, from 1; null if it has none. */
  readonly rank: number | null;
  readonly isBest: boolean;
}

function scoresInForce({ scores, setup }: Pick<Overview, 'scores' | 'setup'>): RankedScore[] {
  const table = tableOf(setup);
  return scores.filter((score) => score.table === table);
}

/** The table for a store's rules and mode, best first; empty while there is no store. */
export function useScoreTable(store: GameStore | undefined): readonly HighScore[] {
  const source = useOverview(store, ({ scores, setup }) => ({ scores, setup }));
  return useMemo(
    () =>
      (source ? scoresInForce(source) : []).map((row) => {
        const { score, lines, seconds, date, replay } = row;
        return { score, lines, seconds, date, replay: hasReplay(row) ? replay : undefined };
      }),
    [source],
  );
}

/** The player's best ten for the game's rules and mode, best first. */
export const useHighScores = (store?: GameStore): readonly HighScore[] =>
  useScoreTable(useStore('useHighScores', store));

/** While the game is over, the payload of `gameOver` with its `rank` and `isBest`. Otherwise null. */
export function useResult(store?: GameStore): GameResult | null {
  const game = useStore('useResult', store);
  const { shownResult } = useKit();
  const source = useOverview(game, ({ ending, scores, setup }) => ending && { ending, scores, setup });
  const own = useMemo(() => {
    if (!source) return null;
    const { result, date } = source.ending;
    // The same game played again is listed once, under its first date, and so earns no rank.
    const index = scoresInForce(source).findIndex(
      (row) => row.date === date && result.replay.startsWith(row.replay),
    );
    return { ...result, rank: index < 0 ? null : index + 1, isBest: index === 0 };
  }, [source]);
  return store || !shownResult ? own : shownResult;
}
