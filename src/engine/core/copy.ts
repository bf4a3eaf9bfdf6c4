import type { GameData } from './game-data.js';

/** A copy that shares nothing changeable with the original, and that nobody listens to. */
export function copyGame(game: GameData): GameData {
  const { field, randomizer, recording } = game;
  return {
    ...game,
    field: { ...field, cells: field.cells.slice() },
    randomizer: { ...randomizer, bag: [...randomizer.bag] },
    queue: [...game.queue],
    stats: { ...game.stats },
    timers: { ...game.timers },
    recording: recording && { ...recording, pending: [...recording.pending] },
    events: null,
  };
}
