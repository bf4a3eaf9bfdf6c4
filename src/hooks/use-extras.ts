import { internalsOf, type Extras } from '../store/internals.js';
import type { GameStore } from '../store/types.js';
import { useSlice } from './react-helpers.js';

/** A slice of what a store keeps beside its game; undefined while there is no store. */
export const useExtras = <Slice>(
  store: GameStore | undefined,
  selector: (extras: Extras) => Slice,
): Slice | undefined => useSlice(store && internalsOf(store).extras, selector);
