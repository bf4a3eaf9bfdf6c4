// A ticket gets a seat back after a reload. It is stored only while the page is gone, so that a duplicate of
// the tab, which gets a copy of its storage, takes a seat of its own.
import { PATIENCE_MS, PROTOCOL } from '../../online/protocol.js';

/** A ticket, and the code of its room. */
export interface SavedSeat {
  readonly code: string;
  readonly ticket: string;
}

const keyOf = (place: string): string => `tetromino-kit:online:${PROTOCOL}:${place}`;

/** Keeps a seat for the next page in this tab. */
export function saveSeat(place: string, seat: SavedSeat): void {
  try {
    sessionStorage.setItem(keyOf(place), JSON.stringify({ ...seat, until: Date.now() + PATIENCE_MS }));
  } catch {
    // The storage is full or forbidden, and a reload will take a new seat.
  }
}

/** The seat that was kept, unless the server has given it up by now. It is then forgotten. */
export function takeSeat(place: string): SavedSeat | undefined {
  try {
    const text = sessionStorage.getItem(keyOf(place));
    sessionStorage.removeItem(keyOf(place));
    const { code, ticket, until = 0 } = JSON.parse(text ?? '{}') as Partial<SavedSeat> & { until?: number };
    if (Date.now() > until) return undefined;
    return typeof code === 'string' && /^[\w-]+:[\w-]+$/.test(`${ticket}`)
      ? { code, ticket: `${ticket}` }
      : undefined;
  } catch {
    return undefined;
  }
}
