import { inStorage } from './storage';

// An item for each game, so that two tabs cannot overwrite each other's.
const PREFIX = 'leaderboard:unsent:';

/** A game that can be entered. `endedAt` is a time from `Date.now()`. */
export interface FinishedGame {
  seed: string;
  replay: string;
  score: number;
  endedAt: number;
}

function readGame(key: string): FinishedGame | undefined {
  const game = inStorage((storage): FinishedGame | null => JSON.parse(storage.getItem(key) ?? 'null'));
  return typeof game?.score === 'number' ? game : undefined;
}

/** The stored games that the server has yet to accept, newest first. */
export function loadUnsent(): FinishedGame[] {
  return (inStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => readGame(key) ?? [])
    .sort((a, b) => b.endedAt - a.endedAt);
}

/** Stores a game, so that it outlasts a reload. */
export function saveUnsent(game: FinishedGame): void {
  inStorage((storage) => storage.setItem(PREFIX + game.seed, JSON.stringify(game)));
}

/** Forgets a stored game. */
export function removeUnsent({ seed }: FinishedGame): void {
  inStorage((storage) => storage.removeItem(PREFIX + seed));
}
