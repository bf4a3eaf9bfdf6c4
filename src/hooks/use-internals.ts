import { internalsOf, type Extras } from '../store/internals.js';
import type { GameStore, GameStoreState } from '../store/types.js';
import { useSlice } from './react-helpers.js';

/** A slice of what a store keeps beside its game; undefined while there is no store. */
export const useExtras = <Slice>(
  store: GameStore | undefined,
  selector: (extras: Extras) => Slice,
): Slice | undefined => useSlice(store && internalsOf(store).extras, selector);

/** A slice of the state that does not depend on where the piece is; undefined while there is no store. */
export function useStill<Slice>(store: GameStore, selector: (state: GameStoreState) => Slice): Slice;
export function useStill<Slice>(
  store: GameStore | undefined,
  selector: (state: GameStoreState) => Slice,
): Slice | undefined;
export function useStill<Slice>(
  store: GameStore | undefined,
  selector: (state: GameStoreState) => Slice,
): Slice | undefined {
  return useSlice(store && internalsOf(store).still, selector);
}
