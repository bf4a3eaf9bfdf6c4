import { throwInvalid } from './check.js';
import type { GameData } from './core/game-data.js';

/**
 * The key under which a `Game` or a `GameStore` keeps what only the kit reads. It is a registered symbol, so that
 * it still works where a bundler has made two copies of the engine.
 */
export const INTERNALS: unique symbol = Symbol.for('tetromino-kit.internals');

/** What a bot may read of a game. It leaves out the randomizer and the queue, which know the pieces to come. */
export type PlayerView = Readonly<
  Pick<
    GameData,
    | 'setup'
    | 'ruleSet'
    | 'buttons'
    | 'buttonsDown'
    | 'status'
    | 'level'
    | 'gravity'
    | 'kind'
    | 'rotation'
    | 'position'
    | 'timers'
  >
>;

/** What is kept under that key. A store keeps its whole seat there. */
export interface GameInternals {
  /** It is another object after a restart or an undo. */
  readonly game: PlayerView;
}

/** The internals of a game or a store. */
export const internalsOf = (owner: object): GameInternals =>
  (owner as { [INTERNALS]?: GameInternals } | undefined)?.[INTERNALS] ??
  throwInvalid('game', owner, 'a game or a game store');
