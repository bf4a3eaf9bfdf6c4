// A player may carry on from the board of the demo that they were watching.
import { sameJson } from '../../engine/equal.js';
import { resolveOptions } from '../../engine/options/setup.js';
import { positionOf } from '../../engine/position.js';
import type { GameOptions, GameState } from '../../engine/types.js';

/** What to add to a game's options so that it begins where a demo stands. It is undefined if the game has a start of its own. */
export function takeoverOf(demo: GameState, options: GameOptions): GameOptions | undefined {
  const { rules, mode, board, pieces, hold } = resolveOptions(options);
  const hasOwnStart = options.seed !== undefined || board.length > 0 || pieces || hold || mode.type === 'dig';
  // A position leaves out the state of coded rules.
  if (rules.id) return undefined;
  // The player may have picked other rules this very moment.
  if (hasOwnStart || demo.status !== 'playing' || !sameJson(demo.rules, rules)) return undefined;
  return { ...positionOf(demo), takeover: true };
}
