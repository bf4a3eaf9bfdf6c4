import { integer } from '../engine/check.js';
import { storeLinkOf } from '../store/link.js';
import { persistStore, type Persist } from '../store/persist/index.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useLatest } from './react-helpers.js';

/** The props by which a host steers its game. */
export interface StoreProps {
  /** A store of one's own. Options that are given as props too are laid over the store's. */
  store?: GameStore | undefined;
  /** Starts the game on mounting, without taking the focus. */
  autoStart?: boolean | undefined;
  /** Keeps the game paused while true, and lets it go on afterwards unless the player had paused it. */
  paused?: boolean | undefined;
  /**
   * Seconds to count down before a game starts or goes on.
   * @default 0
   */
  countdown?: number | undefined;
  /** Keeps the game in progress, the settings and the high scores under this key, in localStorage by default. */
  persist?: Persist | undefined;
}

/** Applies `persist`, `countdown`, `paused` and `autoStart`, in that order: a saved game is not started over. */
export function useStoreProps(store: GameStore, { persist, countdown, paused, autoStart }: StoreProps): void {
  const latest = useLatest(persist);
  const key = typeof persist === 'object' ? persist?.key : persist;
  const persists = !!persist;
  // `key` stands for the prop, whose object may be new on every render.
  useBrowserLayoutEffect(
    () => (latest.current ? persistStore(store, latest.current) : undefined),
    [store, key, persists, latest],
  );

  const seconds = integer(0, 60)(countdown || 0, 'countdown');
  useBrowserLayoutEffect(() => {
    const { prelude } = storeLinkOf(store);
    prelude.seconds = seconds;
    return () => void (prelude.seconds = 0);
  }, [store, seconds]);

  useBrowserLayoutEffect(() => {
    const { timekeeper, proceed } = storeLinkOf(store);
    if (paused) return timekeeper.block();
    if (timekeeper.wasBlocked()) proceed();
  }, [store, paused]);

  useBrowserLayoutEffect(() => {
    if (autoStart && store.getState().status === 'ready') storeLinkOf(store).proceed();
  }, [store, autoStart]);
}
