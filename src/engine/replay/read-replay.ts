import { splitMatch } from '../match/replay.js';
import type { ExpectedMatch } from '../match/types.js';
import { compactOptions } from '../options/defaults.js';
import type { GameOptions } from '../types.js';
import { checkEnvelope, isOfMatch } from './envelope.js';
import { openReplay } from './open.js';

/** What a replay says of itself. */
export interface Replay {
  /** The seed, and the other options that are not at their defaults. A match also has `players` and `online`. */
  readonly options: GameOptions & ExpectedMatch;
  readonly ticks: number;
  /** 1 for a game. */
  readonly seats: number;
}

/** Opens the replay of any game or match, and plays none of it. So it proves nothing: a player may have chosen these options. */
export function readReplay(text: string): Replay {
  if (!isOfMatch(checkEnvelope(text))) {
    const { setup, ticks } = openReplay(text);
    return { options: { ...compactOptions(setup), seed: setup.seed }, ticks, seats: 1 };
  }
  const { seats, ticks, online } = splitMatch(text);
  const { setup } = openReplay(seats[0]);
  const { mode, handling, board, pieces, hold, takeover, practice, ...shared } = compactOptions(setup);
  return {
    options: { ...shared, seed: setup.seed, players: seats.length, online: !!online },
    ticks,
    seats: seats.length,
  };
}
