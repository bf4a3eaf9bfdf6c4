import { useRef, useState } from 'react';
import type { GameOptions, Status } from '../engine/types.js';
import { createGameStore } from '../store/game-store.js';
import { storeLinkOf } from '../store/link.js';
import { persistStore, type Persist } from '../store/persist/index.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useDefined, useGuarded, useLatest } from './react-helpers.js';

/** The props by which a host steers its game. */
export interface StoreProps {
  /** A store of one's own. Options that are given as props too are laid over the store's. */
  store?: GameStore | undefined;
  /** Starts the game on mounting, without taking the focus. */
  autoStart?: boolean | undefined;
  /** Keeps the game paused while true, and lets it go on afterwards unless the player had paused it. */
  paused?: boolean | undefined;
  /** Keeps the game in progress, the settings and the high scores under this key, in localStorage by default. */
  persist?: Persist | undefined;
}

/** The host's store, or else one that lives as long as the component, kept in step with `options`. */
export function useConfiguredStore(given: GameStore | undefined, options: GameOptions): GameStore {
  const [own, setOwn] = useState(() => (given ? undefined : createGameStore(options)));
  const store = given || own || createGameStore(options);
  if (!given && !own) setOwn(store);

  const defined = useDefined(options);
  useBrowserLayoutEffect(() => {
    const { configure, optionsWith } = storeLinkOf(store);
    configure(given ? optionsWith(defined) : defined);
  }, [store, given, defined]);
  return store;
}

/** Calls the newest `listener` with each new status, and with one that came while React had the game hidden. */
export function useStatusChange(store: GameStore, listener: ((status: Status) => void) | undefined): void {
  const guarded = useGuarded(listener);
  const told = useRef<{ store: GameStore; status: Status }>(undefined);
  useBrowserLayoutEffect(() => {
    function check(): void {
      const { status } = store.getState();
      const before = told.current;
      told.current = { store, status };
      if (before?.store === store && before.status !== status) guarded(status);
    }
    check();
    return store.subscribe(check);
  }, [store, guarded]);
}

/** Applies `persist`, `paused` and `autoStart`, in that order: a saved game is not started over. */
export function useStoreProps(store: GameStore, { persist, paused, autoStart }: StoreProps): void {
  const latest = useLatest(persist);
  const key = typeof persist === 'object' ? persist?.key : persist;
  const persists = !!persist;
  // `key` stands for the prop, whose object may be new on every render.
  useBrowserLayoutEffect(
    () => (latest.current ? persistStore(store, latest.current) : undefined),
    [store, key, persists, latest],
  );

  useBrowserLayoutEffect(() => {
    const { block, resumeAfterBlock } = storeLinkOf(store).timekeeper;
    return paused ? block() : resumeAfterBlock();
  }, [store, paused]);

  useBrowserLayoutEffect(() => {
    if (autoStart) store.getState().actions.start();
  }, [store, autoStart]);
}
