// Reading stores, and listening to them. Each hook is idle while it is given no store.
import { useRef, useSyncExternalStore } from 'react';
import { reuse } from '../engine/equal.js';
import type { GameEvents } from '../engine/types.js';
import type { GameSummary } from '../store/session/live-summary.js';
import type { Seat, Source } from '../store/session/types.js';
import { useBrowserLayoutEffect, useSafeCallback } from './stable-values.js';

/** The subscription of a source that never changes. */
export const subscribeToNothing = () => (): void => {};

/** A slice of a zustand store, compared shallowly; undefined while there is no store. */
export function useSelector<State, Slice>(source: Source<State>, selector: (state: State) => Slice): Slice;
export function useSelector<State, Slice>(
  source: Source<State> | undefined,
  selector: (state: State) => Slice,
): Slice | undefined;
export function useSelector<State, Slice>(
  source: Source<State> | undefined,
  selector: (state: State) => Slice,
): Slice | undefined {
  const cache = useRef<{ state: State; selector: unknown; slice: Slice }>(undefined);

  // Selects once for each state, so that even a selector that returns fresh nested data settles.
  function select(state: State | undefined): Slice | undefined {
    if (!state) return;
    const last = cache.current;
    if (last?.state === state && last.selector === selector) return last.slice;
    return (cache.current = { state, selector, slice: reuse(last?.slice, selector(state)) }).slice;
  }

  return useSyncExternalStore(
    source?.subscribe ?? subscribeToNothing,
    () => select(source?.getState()),
    () => select(source?.getInitialState()),
  );
}

/** A slice of a seat's summary, which is all that a move does not change. */
export function useSummary<Slice>(seat: Seat, selector: (summary: GameSummary) => Slice): Slice;
export function useSummary<Slice>(
  seat: Seat | undefined,
  selector: (summary: GameSummary) => Slice,
): Slice | undefined;
export function useSummary<Slice>(
  seat: Seat | undefined,
  selector: (summary: GameSummary) => Slice,
): Slice | undefined {
  return useSelector(seat?.summary, selector);
}

/** Calls the newest `listener` on each change of state, without rendering. */
export function useSubscription<State>(
  source: Source<State> | undefined,
  listener: (state: State, before: State) => void,
): void {
  const safeListener = useSafeCallback(listener);
  useBrowserLayoutEffect(() => source?.subscribe(safeListener), [source, safeListener]);
}

/** Calls the newest `listener` on each such event of a seat's games. */
export function useSeatEvent<Name extends keyof GameEvents>(
  seat: Seat | undefined,
  event: Name,
  listener: ((payload: GameEvents[Name]) => void) | undefined,
): void {
  const safeListener = useSafeCallback(listener);
  useBrowserLayoutEffect(() => seat?.store.on(event, safeListener), [seat, event, safeListener]);
}
