import type { Driver } from '../rules/rule-set.js';
import type { GameData } from './game-data.js';
import type { Lock } from './lock.js';

/** Behaviour that is added to a rule set. A game has a list of plug-ins, and each builds on those before it. */
export interface Plugin {
  /** Returns a driver that adds to the timing of the one that it is given. */
  readonly wrapDriver?: (inner: Driver) => Driver;
  /** Runs when a piece has become part of the stack, before full rows are looked for. */
  readonly onSettled?: (game: GameData) => void;
  /** Runs when full rows have been scored. They still stand, in `game.clearing`. */
  readonly onScored?: (game: GameData, points: number) => void;
  /** Runs between a lock and the next piece. It may end the game, and then later plug-ins are skipped. */
  readonly afterLock?: (game: GameData, lock: Lock) => void;
  /** Acts on a replay record that the core does not know, and returns whether it was this plug-in's. */
  readonly applyRecord?: (game: GameData, code: number, values: readonly number[]) => boolean;
}
