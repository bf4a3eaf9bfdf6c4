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
    onHookError: null,
  };
}

/** Returns a function that puts a game back as it is now, and forgets the events since. */
export function checkpointOf(game: GameData): () => void {
  const { events, onHookError } = game;
  const [copy, eventCount] = [copyGame(game), events?.length];
  return () => {
    Object.assign(game, copy, { events, onHookError });
    events?.splice(eventCount as number);
  };
}
