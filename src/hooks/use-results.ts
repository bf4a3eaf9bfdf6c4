'use client';

import { useMemo } from 'react';
import { useGameContext } from '../react/context.js';
import { useScoreTable } from '../react/use-score-table.js';
import { useSeat } from '../react/use-seat.js';
import { useSummary } from '../react/use-selector.js';
import { toHighScore, type GameResult, type HighScore } from '../store/profile/scores.js';
import type { GameStore } from '../store/session/types.js';

/** The player's best ten for the game's rules and mode, best first. */
export function useHighScores(store?: GameStore): readonly HighScore[] {
  const table = useScoreTable(useSeat('useHighScores', store));
  return useMemo(() => table.map(toHighScore), [table]);
}

/** While the game is over, the payload of `gameOver` with its `rank` and `isBest`. Otherwise null. */
export function useResult(store?: GameStore): GameResult | null {
  const seat = useSeat('useResult', store);
  const { shownResult } = useGameContext();
  const ending = useSummary(seat, (summary) => summary.ending);
  const table = useScoreTable(ending ? seat : undefined);
  const own = useMemo(() => {
    if (!ending) return null;
    const { result, date } = ending;
    // The same game played again is listed once, under its first date, and so earns no rank.
    const index = table.findIndex((row) => row.date === date && result.replay.startsWith(row.replay));
    return { ...result, rank: index < 0 ? null : index + 1, isBest: index === 0 };
  }, [ending, table]);
  return store || !shownResult ? own : shownResult;
}
