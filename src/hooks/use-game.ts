'use client';

import type { GameEvents } from '../engine/types.js';
import { useSeat } from '../react/use-seat.js';
import { useSeatEvent, useSelector } from '../react/use-selector.js';
import type { GameActions, GameStore, GameStoreState } from '../store/session/types.js';

/**
 * Reads the game's state, and renders again when the selected part changes. It compares shallowly,
 * so a selector may return a fresh object. Inside a game the store may be left out.
 */
export function useGame<Slice>(selector: (state: GameStoreState) => Slice, store?: GameStore): Slice {
  return useSelector(useSeat('useGame', store).store, selector);
}

/** The game's actions. They never change, so this causes no renders. */
export function useGameActions(store?: GameStore): GameActions {
  return useSeat('useGameActions', store).actions;
}

/** Calls the newest `listener` on each such event. If it throws, the error is reported and play goes on. */
export function useGameEvent<Name extends keyof GameEvents>(
  event: Name,
  listener: (payload: GameEvents[Name]) => void,
  store?: GameStore,
): void {
  useSeatEvent(useSeat('useGameEvent', store), event, listener);
}
