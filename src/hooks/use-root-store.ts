import { useState } from 'react';
import type { GameOptions } from '../engine/types.js';
import type { Lazy } from '../lazy.js';
import { buildStore } from '../store/build-store.js';
import { internalsOf } from '../store/internals.js';
import type { Persist } from '../store/persist.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useDefined, useLatest, useLazy } from './react-helpers.js';

/** The props by which a host steers its game. */
export interface StoreProps {
  /** A store of one's own. Options that are given as props too are laid over the store's. */
  store?: GameStore;
  /** Starts the game on mounting, without taking the focus. */
  autoStart?: boolean;
  /** Holds the game while true, and lets it go on afterwards unless the player had paused it. */
  paused?: boolean;
  /** Keeps the game in progress, the settings and the high scores under this key, in localStorage by default. */
  persist?: Persist;
}

/** The code behind `persist`. */
export const lazyPersist: Lazy<typeof import('../store/persist.js')> = {
  fetch: () => import('../store/persist.js'),
};

/** The host's store, or else one that lives as long as the component, kept in step with `options`. */
export function useConfiguredStore(given: GameStore | undefined, options: GameOptions): GameStore {
  const [own, setOwn] = useState(() => (given ? undefined : buildStore(options)));
  const store = given ?? own ?? buildStore(options);
  if (!given && !own) setOwn(store);

  const defined = useDefined(options);
  useBrowserLayoutEffect(() => {
    const { configure, initialOptions } = internalsOf(store);
    configure(given ? { ...initialOptions, ...defined } : defined);
  }, [store, given, defined]);
  return store;
}

/** Applies `persist`, `paused` and `autoStart`, in that order: a saved game is not started over. */
export function useStoreProps(store: GameStore, { persist, paused, autoStart }: StoreProps): void {
  const persistence = useLazy(lazyPersist, !!persist);
  const restoring = persist && persistence === undefined;
  const latest = useLatest(persist);
  const key = typeof persist === 'object' ? persist?.key : persist;
  // `key` stands for the prop, whose object may be new on every render.
  useBrowserLayoutEffect(
    () => persistence?.persistStore(store, latest.current),
    [persistence, store, key, latest],
  );

  useBrowserLayoutEffect(() => internalsOf(store)[paused ? 'hold' : 'goOn'](), [store, paused]);

  useBrowserLayoutEffect(() => {
    if (autoStart && !restoring) store.getState().actions.start();
  }, [store, autoStart, restoring]);
}
