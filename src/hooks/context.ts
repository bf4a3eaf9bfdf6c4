import { createContext, useContext, type ReactNode } from 'react';
import { TetrominoError } from '../engine/error.js';
import type { PieceType } from '../engine/types.js';
import type { KeyMap } from '../input/key-map.js';
import type { MessagesProp } from '../locales/messages.js';
import type { GameStore } from '../store/types.js';
import type { Theme } from '../themes.js';
import type { GameResult } from './use-results.js';
import type { Chosen } from './use-configured-store.js';

/** A filled cell, as `renderCell` is told of it. */
export interface CellInfo {
  /** A piece's letter, or `G` for garbage. */
  readonly type: PieceType | 'G';
  readonly place: 'board' | 'piece' | 'ghost' | 'preview';
}

/** How parts look and speak. Whatever is left out comes from the provider above. */
export interface Appearance {
  /** By default, `console` and `winapi` rules wear their own theme, and the others `default`. */
  theme?: Theme | undefined;
  /**
   * `auto` follows the system's preference, and `inherit` the CSS `color-scheme` around the game.
   * @default 'auto'
   */
  colorScheme?: 'auto' | 'light' | 'dark' | 'inherit' | undefined;
  /** Gives each kind of piece a pattern as well as a colour. */
  patterns?: boolean | undefined;
  /** What goes inside each filled cell. For a picture alone, set `--tk-cell-image`. */
  renderCell?: ((cell: CellInfo) => ReactNode) | undefined;
  /** The strings to show and speak. Those left out are in English. */
  messages?: MessagesProp | undefined;
}

/** What the parts inside a provider share. */
export interface Kit extends Appearance {
  store?: GameStore;
  /** An element above carries the theme, so a part need not. */
  themed?: boolean;
  /** Props of the `GameRoot` that has this store. They belong to that one game, so no other inherits them. */
  root?: { keys?: KeyMap; sound?: boolean; paused?: boolean; persists: boolean; chosen: Chosen };
  /** The result that an `Overlay` above has been given to show. */
  shownResult?: GameResult;
}

/** Holds the store, never its state: a move must not run through React's context. */
export const KitContext = createContext<Kit>({});

/** What the nearest provider shares. */
export const useKit = (): Kit => useContext(KitContext);

/** Throws the error for a part or hook that has no game. `alternative` is what it could be given instead. */
export function missingProvider(user: string, alternative?: string): never {
  throw new TetrominoError(
    'missing-provider',
    `${user} needs a game: put it inside <GameRoot> or <GameProvider store>${alternative ? `, or give it ${alternative}` : ''}.`,
  );
}

/** The given store, or else the provider's. */
export function useStore(user: string, store?: GameStore): GameStore {
  const kit = useKit();
  return store ?? kit.store ?? missingProvider(user, user.startsWith('use') ? 'a store' : undefined);
}
