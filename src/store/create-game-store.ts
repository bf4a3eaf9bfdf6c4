import { isRecord, record } from '../engine/check.js';
import { openReplay } from '../engine/replay/open.js';
import { restoreGame } from '../engine/replay/playback.js';
import type { GameOptions } from '../engine/types.js';
import { createSoloSession } from './session/solo-session.js';
import type { GameStore } from './session/types.js';

/**
 * Makes a store for one game, from the engine's options or a replay to go on from. It advances only
 * while a loop is mounted on it, or by `actions.tick`. With no `seed` it draws one for each game.
 */
export function createGameStore(
  options: GameOptions | ({ replay: string } & Pick<GameOptions, 'rules'>) = {},
): GameStore {
  if (!isRecord(options) || !('replay' in options)) return createSoloSession({ options }).seats[0].store;
  const { replay, rules } = record(options, 'options', ['replay', 'rules']);
  return createSoloSession({ restored: restoreGame(openReplay(replay, rules)) }).seats[0].store;
}
