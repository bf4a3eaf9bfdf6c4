import { useState, type Dispatch, type SetStateAction } from 'react';
import { useSeatEvent } from '../../react/use-selector.js';
import type { Seat } from '../../store/session/types.js';

/** `useState` for what belongs to one game. It is reset by a new game, and by another seat, as when a demo ends. */
export function useStatePerGame<Value>(
  seat: Seat | undefined,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const [value, setValue] = useState(initial);
  const [lastSeat, setLastSeat] = useState(seat);
  if (seat !== lastSeat) {
    setLastSeat(seat);
    setValue(initial);
  }
  useSeatEvent(seat, 'start', () => setValue(initial));
  return [value, setValue];
}
