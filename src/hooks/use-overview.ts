import { storeLinkOf } from '../store/link.js';
import type { Overview } from '../store/overview.js';
import type { GameStore } from '../store/types.js';
import { useSlice } from './react-helpers.js';
import { useStoreChange } from './use-game.js';

/** A slice of all that a move does not change; undefined while there is no store. */
export function useOverview<Slice>(store: GameStore, selector: (overview: Overview) => Slice): Slice;
export function useOverview<Slice>(
  store: GameStore | undefined,
  selector: (overview: Overview) => Slice,
): Slice | undefined;
export function useOverview<Slice>(
  store: GameStore | undefined,
  selector: (overview: Overview) => Slice,
): Slice | undefined {
  return useSlice(store && storeLinkOf(store).overview, selector);
}

/** Calls the newest `listener` on each change of the overview, without rendering. */
export function useOverviewChange(
  store: GameStore,
  listener: (overview: Overview, before: Overview) => void,
): void {
  useStoreChange(storeLinkOf(store).overview, listener);
}
