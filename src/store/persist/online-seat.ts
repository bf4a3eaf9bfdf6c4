// A ticket leads back to an online seat after a reload, or from another tab once this one is closed. It is stored
// only when its page goes away and is taken only once, so that no tab takes the seat from a page that is still playing.
import { isRecord } from '../../engine/check.js';
import { PROTOCOL, RECONNECT_TIMEOUT_MS } from '../../online/protocol.js';

/** What it takes to go back to a seat. */
export interface SavedSeat {
  readonly code: string;
  readonly reconnectToken: string;
  /** The number of the last match in the room whose result the page has been given, or 0. */
  readonly knownResult: number;
}

interface Ticket extends SavedSeat {
  readonly roomKey: string;
  readonly until: number;
}

const KEY = `tetromino-kit:online:${PROTOCOL}`;

const isLiveTicket = (value: unknown): value is Ticket =>
  isRecord(value) &&
  typeof value.code === 'string' &&
  /^[\w-]+:[\w-]+$/.test(`${value.reconnectToken}`) &&
  Date.now() <= Number(value.until);

function readTickets(): Ticket[] {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? '[]') as unknown[]).filter(isLiveTicket);
  } catch {
    return [];
  }
}

function writeTickets(tickets: readonly Ticket[]): void {
  try {
    if (tickets.length > 0) localStorage.setItem(KEY, JSON.stringify(tickets));
    else localStorage.removeItem(KEY);
  } catch {
    // The storage is full or forbidden, so the next page will take a new seat.
  }
}

/** Saves a seat for the next page that opens this room. */
export const saveSeat = (roomKey: string, seat: SavedSeat): void =>
  writeTickets([{ ...seat, roomKey, until: Date.now() + RECONNECT_TIMEOUT_MS }, ...readTickets()]);

/** Returns the seat that was last saved for a room, unless it has expired, and removes it from storage. */
export function takeSeat(roomKey: string): SavedSeat | undefined {
  const tickets = readTickets();
  const taken = tickets.find((ticket) => ticket.roomKey === roomKey);
  writeTickets(tickets.filter((ticket) => ticket !== taken));
  return taken;
}
