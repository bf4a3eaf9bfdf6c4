import { seatOf } from '../store/session/seat.js';
import type { GameStore, Seat } from '../store/session/types.js';
import { throwMissingProvider, useGameContext } from './context.js';

/** The seat of the given store, or else the provider's. `caller` names the hook or part for the error when there is neither. */
export function useSeat(caller: string, store?: GameStore): Seat {
  const { seat } = useGameContext();
  if (store) return seatOf(store);
  return seat ?? throwMissingProvider(caller, caller.startsWith('use') ? 'a store' : undefined);
}
