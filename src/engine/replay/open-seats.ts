import { splitMatch } from '../match/replay.js';
import { assertAtMost, checkEnvelope, isOfMatch } from './envelope.js';
import { MAX_TICKS } from './format.js';
import { openReplay, type OpenedReplay } from './open.js';

/** The replay of a game or of a match, opened. A game has one seat. */
export interface OpenedSeats {
  readonly seats: readonly OpenedReplay[];
  readonly ticks: number;
  readonly isOnline: boolean;
}

/** Opens any replay, and plays none of it. `rules` are needed if its own are coded. */
export function openSeats(text: unknown, rules: unknown): OpenedSeats {
  if (!isOfMatch(checkEnvelope(text))) {
    const game = openReplay(text, rules);
    return { seats: [game], ticks: game.ticks, isOnline: false };
  }
  const { seats, ticks, online } = splitMatch(text);
  assertAtMost(ticks, MAX_TICKS, 'ticks');
  return { seats: seats.map((seat) => openReplay(seat, rules)), ticks, isOnline: !!online };
}
