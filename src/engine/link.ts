import { refuse } from './check.js';
import type { Play } from './play.js';

/**
 * The key under which a game or a store keeps its private side. It is a registered symbol so that
 * it holds across entries, even where a bundler has made two copies of the engine.
 */
export const LINK: unique symbol = /* @__PURE__ */ Symbol.for('tetromino-kit.link');

/** What the rest of the kit may know of a game beyond its state. It tells nothing of coming pieces. */
export interface GameLink {
  readonly play: Readonly<
    Pick<
      Play,
      | 'setup'
      | 'ruleSet'
      | 'handling'
      | 'status'
      | 'ticks'
      | 'level'
      | 'held'
      | 'kind'
      | 'turn'
      | 'spot'
      | 'spawnSpots'
    >
  >;
  /** The bits of the buttons that these rules have. */
  readonly buttons: number;
  /** How many ticks remain until the next one on which something may happen. */
  readonly wait: () => number;
  /** `tick`, for a count that is known to be sound. */
  readonly run: (count: number) => void;
  /** Presses or releases the button with this index, whichever applies. */
  readonly toggle: (buttonIndex: number) => void;
}

/** The link of a game, or of the game that a store holds now. */
export const linkOf = (owner: object): GameLink =>
  (owner as { [LINK]?: () => GameLink } | undefined)?.[LINK]?.() ??
  refuse('game', owner, 'a game or a game store');
