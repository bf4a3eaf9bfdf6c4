import type { Play } from './core/play.js';

/**
 * The one key under which a game or a store keeps its private side. It is a registered symbol so that
 * it holds across entries and builds, even where a bundler has made two copies of the engine.
 */
export const LINK: unique symbol = Symbol.for('tetromino-kit.link');

/** A game in the engine's own terms, without the dealer and the queue, which know the pieces to come. */
export type PlayView = Readonly<
  Pick<
    Play,
    | 'setup'
    | 'ruleSet'
    | 'buttons'
    | 'buttonsDown'
    | 'status'
    | 'level'
    | 'kind'
    | 'turn'
    | 'spot'
    | 'clearStreak'
    | 'timers'
  >
>;

/** The private side of a game. A store's has more. */
export interface GameLink {
  /** In a store, this is another object for each game. */
  readonly play: PlayView;
}
