// A reconnect token gets a seat back after a reload. It is stored only between unloading and loading. A duplicated
// tab gets a copy of `sessionStorage`, and would otherwise steal the seat.
import { RECONNECT_TIMEOUT_MS, PROTOCOL } from '../../online/protocol.js';

/** A reconnect token, and the code of its room. */
export interface SavedSeat {
  readonly code: string;
  readonly reconnectToken: string;
}

const keyOf = (roomKey: string): string => `tetromino-kit:online:${PROTOCOL}:${roomKey}`;

/** Saves a seat for the next load of this tab. */
export function saveSeat(roomKey: string, seat: SavedSeat): void {
  try {
    sessionStorage.setItem(
      keyOf(roomKey),
      JSON.stringify({ ...seat, until: Date.now() + RECONNECT_TIMEOUT_MS }),
    );
  } catch {
    // The storage is full or forbidden, and a reload will take a new seat.
  }
}

/** Returns the saved seat, unless it has expired, and removes it from storage. */
export function takeSeat(roomKey: string): SavedSeat | undefined {
  try {
    const text = sessionStorage.getItem(keyOf(roomKey));
    sessionStorage.removeItem(keyOf(roomKey));
    const {
      code,
      reconnectToken,
      until = 0,
    } = JSON.parse(text ?? '{}') as Partial<SavedSeat> & { until?: number };
    if (Date.now() > until) return undefined;
    return typeof code === 'string' && /^[\w-]+:[\w-]+$/.test(`${reconnectToken}`)
      ? { code, reconnectToken: `${reconnectToken}` }
      : undefined;
  } catch {
    return undefined;
  }
}
