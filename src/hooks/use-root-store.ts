import { useState } from 'react';
import { refuse } from '../engine/check.js';
import type { GameOptions } from '../engine/types.js';
import { createGameStore } from '../store/game-store.js';
import { internalsOf } from '../store/internals.js';
import { persistStore } from '../store/persist.js';
import type { GameStorage } from '../store/storage-slot.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useByValue, useLatest } from './react-helpers.js';

/** The props by which a host steers its game. */
export interface StoreProps {
  /** A store of one's own. Options that are given as props too are laid over the store's. */
  store?: GameStore;
  /** Starts the game on mounting, without taking the focus. */
  autoStart?: boolean;
  /** Holds the game while true, and lets it go on afterwards unless the player had paused it. */
  paused?: boolean;
  /** Keeps the game in progress, the settings and the high scores under this key, in localStorage by default. */
  persist?: string | { key: string; storage?: GameStorage };
}

/** The host's store, or else one that lives as long as the component, kept in step with `options`. */
export function useConfiguredStore(given: GameStore | undefined, options: GameOptions): GameStore {
  const [own, setOwn] = useState(() => (given ? undefined : createGameStore(options)));
  const store = given ?? own ?? createGameStore(options);
  if (!given && !own) setOwn(store);

  const defined = useByValue(
    Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
  );
  useBrowserLayoutEffect(() => {
    const { configure, initialOptions } = internalsOf(store);
    configure(given ? { ...initialOptions, ...defined } : defined);
  }, [store, given, defined]);
  return store;
}

/** Applies `persist`, `paused` and `autoStart`, in that order: a saved game is not started over. */
export function useStoreProps(store: GameStore, { persist, paused, autoStart }: StoreProps): void {
  const { key, storage } =
    persist && typeof persist === 'object' ? persist : { key: persist, storage: undefined };
  if (persist && typeof key !== 'string') refuse('persist', persist, 'a key, or { key, storage }');
  const latestStorage = useLatest(storage);
  useBrowserLayoutEffect(
    () => (key ? persistStore(store, key, () => latestStorage.current ?? localStorage) : undefined),
    [store, key, latestStorage],
  );

  useBrowserLayoutEffect(() => internalsOf(store)[paused ? 'hold' : 'goOn'](), [store, paused]);

  useBrowserLayoutEffect(() => {
    if (autoStart) store.getState().actions.start();
  }, [store, autoStart]);
}
