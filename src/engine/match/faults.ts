import { TetrominoError } from '../error.js';
import { advanceTo, type Playback } from '../replay/playback.js';
import { mismatch } from '../replay/verify.js';

/** Refuses a match for what one of its seats says. */
export const unfaithful = (seat: number): never =>
  mismatch(
    `Seat ${seat} did not play this match: its options, time or garbage differ from what the others give.`,
  );

/** Plays a seat's replay on to a tick, and refuses the match if that cannot be done. */
export function advanceSeat(playback: Playback, seat: number, tick: number): void {
  try {
    advanceTo(playback, tick);
  } catch (error) {
    if (error instanceof TetrominoError) unfaithful(seat);
    throw error;
  }
}
