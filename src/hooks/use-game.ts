'use client';

import type { GameEvents } from '../engine/types.js';
import type { GameActions, GameStore, GameStoreState, Source } from '../store/types.js';
import { useStore } from './context.js';
import { useBrowserLayoutEffect, useGuarded, useSlice } from './react-helpers.js';

/**
 * Reads the game's state, and renders again when the selected part changes. It compares shallowly,
 * so a selector may return a fresh object. Inside a game the store may be left out.
 */
export function useGame<Slice>(selector: (state: GameStoreState) => Slice, store?: GameStore): Slice {
  return useSlice(useStore('useGame', store), selector) as Slice;
}

/** The game's actions. They never change, so this causes no renders. */
export function useGameActions(store?: GameStore): GameActions {
  return useStore('useGameActions', store).getInitialState().actions;
}

/** Like `useGameEvent`, and idle while there is no store. */
export function useStoreEvent<Name extends keyof GameEvents>(
  store: GameStore | undefined,
  event: Name,
  listener: ((payload: GameEvents[Name]) => void) | undefined,
): void {
  const guarded = useGuarded(listener);
  useBrowserLayoutEffect(() => store?.on(event, guarded), [store, event, guarded]);
}

/** Calls the newest `listener` on each such event. If it throws, the error is reported and play goes on. */
export function useGameEvent<Name extends keyof GameEvents>(
  event: Name,
  listener: (payload: GameEvents[Name]) => void,
  store?: GameStore,
): void {
  useStoreEvent(useStore('useGameEvent', store), event, listener);
}

/** Calls the newest `listener` on each change of state, without rendering. */
export function useStoreChange<State>(
  store: Source<State> | undefined,
  listener: (state: State, before: State) => void,
): void {
  const guarded = useGuarded(listener);
  useBrowserLayoutEffect(() => store?.subscribe(guarded), [store, guarded]);
}
