import { useRef } from 'react';
import type { Status } from '../engine/types.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useGuarded } from './react-helpers.js';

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
