import type { Play } from './play.js';

/** A copy that shares nothing changeable with the original, and that nobody listens to. */
export function copyPlay(play: Play): Play {
  const { field, dealer, recording } = play;
  return {
    ...play,
    field: { ...field, cells: field.cells.slice() },
    dealer: { ...dealer, bag: [...dealer.bag] },
    queue: [...play.queue],
    stats: { ...play.stats },
    timers: { ...play.timers },
    recording: recording && { ...recording, pending: [...recording.pending] },
    events: null,
  };
}
