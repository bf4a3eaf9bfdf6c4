import { isRecord, record } from '../engine/check.js';
import { linkOf } from '../engine/link.js';
import { resumeGame } from '../engine/replay/playback.js';
import type { GameOptions } from '../engine/types.js';
import { buildStore } from './build-store.js';
import type { GameStore } from './types.js';

/**
 * Makes a store for one game, from the engine's options or a replay to go on from. It advances only
 * while a loop is mounted on it, or by `actions.tick`. With no `seed` it draws one at each start.
 */
export function createGameStore(options: GameOptions | { replay: string } = {}): GameStore {
  if (!isRecord(options) || !('replay' in options)) return buildStore(options as GameOptions);
  const game = resumeGame(record(options, 'options', ['replay']).replay as string);
  const { setup, handling } = linkOf(game).play;
  return buildStore({ ...setup, handling, seed: undefined }, game);
}
