import { refuse } from '../../engine/check.js';
import { stopAll, type Stop } from '../../input/dom.js';
import { warn } from '../../report.js';
import { storeLinkOf } from '../link.js';
import type { GameStore } from '../types.js';
import { keepGame } from './keep-game.js';
import { keepProfile } from './keep-profile.js';
import { createShelf, type Shelf } from './shelf.js';
import type { GameStorage } from './slot.js';

/** Where to keep things: under a key, in localStorage unless another storage is given. */
export type Persist = string | { key: string; storage?: GameStorage | undefined };

const NO_STORAGE: GameStorage = { getItem: () => null, setItem() {}, removeItem() {} };

function isAsynchronous(storage: GameStorage | undefined, key: string): boolean {
  try {
    return 'then' in Object(storage?.getItem(key));
  } catch {
    return false;
  }
}

/** The shelf that the `persist` prop names. */
export function shelfOf(store: GameStore, persist: Persist): Shelf {
  const { key, storage } = typeof persist === 'object' ? persist : { key: persist, storage: undefined };
  if (typeof key !== 'string') refuse('persist', persist, 'a key, or { key, storage }');
  const { setupOf } = storeLinkOf(store);
  if (!isAsynchronous(storage, `${key}:game`))
    return createShelf(() => storage ?? localStorage, key, setupOf);
  warn(
    'persist.storage.getItem is async, so nothing is saved. Expected a synchronous one, as in localStorage.',
  );
  return createShelf(() => NO_STORAGE, key, setupOf);
}

/**
 * Restores the game, the settings and the high scores from a storage, and keeps them there until
 * the returned function is called.
 */
export function persistStore(store: GameStore, persist: Persist): Stop {
  const shelf = shelfOf(store, persist);
  // The player's handling is in force before a saved game takes it over, and until its last save.
  const stopProfile = keepProfile(store, shelf);
  return stopAll(keepGame(store, shelf), stopProfile);
}
