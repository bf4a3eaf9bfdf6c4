import type { StoreApi } from 'zustand/vanilla';
import { refuse } from '../engine/check.js';
import type { Setup } from '../engine/options.js';
import type { Game, GameOptions, GameOverEvent, Handling } from '../engine/types.js';
import type { KeyMap } from '../input/key-map.js';
import type { RankedScore } from './scores.js';
import type { GameStore, GameStoreState } from './types.js';

/** What the player has chosen in `Settings`. Each field that is set wins over the host's prop. */
export interface Preferences {
  keys?: KeyMap;
  handling?: Partial<Handling>;
  sound?: boolean;
  patterns?: boolean;
  ghost?: boolean;
}

/** What belongs with a game but is not its state. */
export interface Extras {
  preferences: Preferences;
  storedScores: readonly RankedScore[];
  /** The games that have ended. They are ranked only by what shows or stores them. */
  results: readonly (GameOverEvent & { setup: Setup; date: number })[];
  /** The `keys` of the loop that runs this store, for parts that stand outside it. */
  hostKeys?: KeyMap;
}

/** The side of a store that only the kit uses. */
export interface StoreInternals {
  /**
   * The same state, but not published for a mere move of the piece or a fraction of a second. Most
   * parts subscribe here, so that a move does not run their selectors.
   */
  readonly still: StoreApi<GameStoreState>;
  readonly extras: StoreApi<Extras>;
  /** The options that the store was made with. */
  readonly initialOptions: GameOptions;
  /** Sets the options: at once while the game is ready, else for the next one. `handling` never waits. */
  configure: (options: GameOptions) => void;
  /** Sets the handling anew from the options, with the player's preferences over them. */
  applyHandling: () => void;
  /** Replaces the game. */
  load: (game: Game) => void;
  /** Keeps the clock running until the returned function is called. */
  runClock: () => () => void;
  /** Publishes `ticks` on each whole second, until the returned function is called. */
  wakeEachSecond: () => () => void;
  /** Runs the ticks that the sleeping clock owes, so that `ticks` is current. */
  catchUp: () => void;
  /** Pauses for a reason other than the player's wish. */
  interrupt: () => void;
  /** Keeps the game from playing until the returned function is called. */
  hold: () => () => void;
  /** The player's `start` command: starts, resumes or plays again, unless the game is held. */
  playOn: () => void;
  /** Resumes a game that was held, unless the player had paused it. */
  goOn: () => void;
}

/** Registered, like the engine's link, so that it holds between the ESM and CommonJS builds. */
export const INTERNALS: unique symbol = /* @__PURE__ */ Symbol.for('tetromino-kit.store');

/** The private side of a store. */
export const internalsOf = (store: GameStore): StoreInternals =>
  (store as { [INTERNALS]?: StoreInternals } | undefined)?.[INTERNALS] ??
  refuse('store', store, 'one from createGameStore()');

/** Changes some of the player's preferences. */
export function setPreferences(store: GameStore, changes: Preferences): void {
  internalsOf(store).extras.setState(({ preferences }) => ({ preferences: { ...preferences, ...changes } }));
}
