import { useCallback, useMemo, useRef, useState } from 'react';
import { integer } from '../engine/check.js';
import type { GameOptions, Status } from '../engine/types.js';
import { choose, type Choices, type Theme } from '../store/choices.js';
import { storeFrom } from '../store/game-store.js';
import { storeLinkOf } from '../store/link.js';
import type { Overview } from '../store/overview.js';
import { persistStore, type Persist } from '../store/persist/index.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useDefined, useGuarded, useLatest } from './react-helpers.js';
import { useOverview } from './use-overview.js';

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

/** What `choices` comes to; undefined without it. */
export type Chosen = ReturnType<typeof choose> | undefined;

/**
 * The host's store, or else one that lives as long as the component, kept in step with the options and
 * with what the player picks among `choices`.
 */
export function useConfiguredStore(
  given: GameStore | undefined,
  props: GameOptions & { choices: Choices | boolean | undefined; theme: Theme | undefined },
): [GameStore, Chosen] {
  const defined = useDefined(props);
  const resolve = useCallback(
    (picks: Overview['picks']): [GameOptions, Chosen] => {
      const { choices, theme, ...own } = defined;
      const options = given ? storeLinkOf(given).optionsWith(own) : own;
      if (!choices) return [options, undefined];
      const chosen = choose(options, theme, choices, picks);
      const { rules, mode, startLevel } = chosen.selected;
      return [{ ...options, rules, mode, startLevel }, chosen];
    },
    [given, defined],
  );

  const [own, setOwn] = useState(() => (given ? undefined : storeFrom(resolve({})[0])));
  const store = given || own || storeFrom(resolve({})[0]);
  if (!given && !own) setOwn(store);

  // A pick applies before React renders, so that a start in the same handler, or an autoStart, has it.
  useBrowserLayoutEffect(() => {
    const { configure, overview } = storeLinkOf(store);
    const apply = (): void => configure(resolve(overview.getState().picks)[0]);
    apply();
    return overview.subscribe((now, before) => now.picks !== before.picks && apply());
  }, [store, resolve]);

  const picks = useOverview(store, (overview) => overview.picks);
  return [store, useMemo(() => resolve(picks)[1], [resolve, picks])];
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
