import { stopAll, type Stop } from '../../dom.js';
import { throwInvalid } from '../../engine/check.js';
import { warn } from '../../report.js';
import type { Session } from '../session/types.js';
import { persistGame } from './persist-game.js';
import { persistProfile } from './persist-profile.js';
import { createSaveStorage, type SaveStorage } from './save-storage.js';
import type { GameStorage } from './storage-item.js';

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

function openStorage(persist: Persist): SaveStorage {
  const { key, storage } = typeof persist === 'object' ? persist : { key: persist, storage: undefined };
  if (typeof key !== 'string') throwInvalid('persist', persist, 'a key, or { key, storage }');
  if (!isAsynchronous(storage, `${key}:saves`)) return createSaveStorage(() => storage ?? localStorage, key);
  warn(
    'persist.storage.getItem is async, so nothing is saved. Expected a synchronous one, as in localStorage.',
  );
  return createSaveStorage(() => NO_STORAGE, key);
}

/** Restores a session's profile, and a solo session's game, and keeps them saved until the returned function is called. */
export function attachPersistence(session: Session, persist: Persist): Stop {
  const storage = openStorage(persist);
  // The player's handling is in force before a saved game takes it over, and until its last save.
  const stopProfile = persistProfile(session.profile, storage);
  return session.kind === 'solo' ? stopAll(persistGame(session, storage), stopProfile) : stopProfile;
}
