import { refuse } from '../engine/check.js';
import type { Play } from '../engine/core/play.js';
import { LINK, type GameLink, type PlayView } from '../engine/link.js';
import type { Setup } from '../engine/options/setup.js';
import type { GameOptions } from '../engine/types.js';
import type { Hands } from '../input/controls.js';
import type { Actions, Prelude } from './actions.js';
import type { Overview } from './overview.js';
import type { PreferenceChange } from './settings.js';
import type { Timekeeper } from './timekeeper.js';
import type { GameStore, Source } from './types.js';

/** The side of a store that only the kit uses. */
export interface StoreLink extends GameLink, Omit<Actions, 'actions'> {
  readonly play: PlayView & Pick<Play, 'field'>;
  readonly timekeeper: Timekeeper;
  readonly prelude: Prelude;
  readonly overview: Source<Overview>;
  /** The player's, while a loop has an element on this game. */
  hands?: Hands;
  /** Sets what the overview has beside the game. */
  update: (
    changes: Partial<
      Pick<Overview, 'scores' | 'loopKeys' | 'settings' | 'picks' | 'lastInput' | 'typed' | 'coaching'>
    >,
  ) => void;
  /** Checks the options of a game that this store can play. */
  readonly setupOf: (options: unknown) => Setup;
  /** The store's own options, with a component's laid over them. */
  optionsWith: (props: GameOptions) => GameOptions;
  /** Sets the options: at once while the game is ready, else for the next one. `handling` never waits. */
  configure: (options: GameOptions) => void;
  /** Replaces the game with a saved one, which takes the handling in force. */
  load: (play: Play) => void;
  /** Makes a change of the player's. */
  changePreference: PreferenceChange;
  /** Hear each such change, rather than what comes of it. */
  readonly preferenceListeners: Set<PreferenceChange>;
}

/** The private side of a store. */
export function storeLinkOf(store: GameStore): StoreLink {
  const link = (store as { [LINK]?: StoreLink } | undefined)?.[LINK];
  return link?.overview ? link : refuse('store', store, 'one from createGameStore()');
}
