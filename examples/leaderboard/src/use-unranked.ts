import { useState } from 'react';
import { useGameEvent, useGame, type GameStore } from 'tetromino-kit';
import { verifyReplay } from 'tetromino-kit/engine';
import { inStorage } from './storage';

const KEY = 'leaderboard:unranked-seed';

/** A game that comes back after a reload fires no `start`, so its replay is checked against the stored seed. */
function hasUnrankedSeed(replay: string): boolean {
  const seed = inStorage((storage) => storage.getItem(KEY));
  if (!seed) return false;
  try {
    verifyReplay(replay, { seed: Number(seed) });
    return true;
  } catch {
    return false;
  }
}

/** Whether the game on screen began without a seed from the server, whichever key or button began it. */
export function useUnranked(store: GameStore): boolean {
  const [isUnranked, setUnranked] = useState<boolean>();
  const { status, actions } = useGame(({ status, actions }) => ({ status, actions }), store);
  if (isUnranked === undefined && status === 'paused') setUnranked(hasUnrankedSeed(actions.getReplay()));

  function noteSeed({ seed }: { seed: string | number }): void {
    // The server's seeds are text. A game that had none drew a number of its own.
    const isOwn = typeof seed === 'number';
    setUnranked(isOwn);
    if (isOwn) inStorage((storage) => storage.setItem(KEY, String(seed)));
  }
  useGameEvent('start', noteSeed, store);
  useGameEvent('gameOver', noteSeed, store);

  return isUnranked ?? false;
}
