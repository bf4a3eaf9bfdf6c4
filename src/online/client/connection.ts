// Keeps a page in its room: it joins, notices a dead line, and comes back to the same seat.
import { PATIENCE_MS, type Refusal, type Report, type Update } from '../protocol.js';

/** Why a line has closed, or with `unloaded` why its code could not be fetched. After `cut`, the seat may still be there; after `gone`, it is not. */
export type Closure = Refusal | 'unloaded' | 'cut';

/** One socket. Once it is closed, it calls nothing. */
export interface Line {
  send: (report: Report) => void;
  /** With `forGood`, the seat is given up. */
  close: (forGood: boolean) => void;
}

/** What a line tells, never during the call that makes it. */
export interface LineHandlers {
  /** `ticket` gets this seat back. */
  onOpen: (ticket: string) => void;
  onUpdate: (update: Update) => void;
  onClose: (closure: Closure) => void;
}

/** Opens a line to the room with this code, or with a ticket to the seat that it is for. */
export type Dial = (code: string, ticket: string | undefined, handlers: LineHandlers) => Line;

/** Why a page is not in a room. `down` is for a server that was never reached, and `lost` for one that was. */
export type Trouble = Exclude<Refusal, 'gone'> | 'unloaded' | 'down' | 'lost';

/** Where a connection stands. */
export type Standing = 'idle' | 'joining' | 'open' | 'returning' | Trouble;

/** What a connection needs of its owner. */
export interface ConnectionOptions {
  dial: Dial;
  now: () => number;
  /** Whether the seat is worth more than any other, as a match has begun in it. */
  hasMatch: () => boolean;
  /** A seat is about to be taken anew, so all that is known of the last is void. */
  onNewSeat: () => void;
  onUpdate: (update: Update) => void;
  /** The standing has changed by itself. */
  onChange: () => void;
}

/** A page's place in a room. */
export interface Connection {
  join: (code: string, ticket?: string) => void;
  /** Gives up the seat, and takes another in the same kind of room. */
  rejoin: () => void;
  leave: () => void;
  send: (report: Report) => void;
  /** Does what is due. Call it often. */
  step: () => void;
  standing: () => Standing;
  ticket: () => string | undefined;
}

/** The server sends ten times a second, so a line that is silent for this long is dead. */
const DEAD_LINE_MS = 3000;
const DIAL_MS = 10_000;
const RETRY_MS = 500;
/** A match may have begun just as the line was cut, or before a reload. After this, any seat will do. */
const PATIENCE_WITHOUT_MATCH_MS = 8000;

/** A connection that is idle. */
export function createConnection(options: ConnectionOptions): Connection {
  const { now } = options;
  let standing: Standing = 'idle';
  let code = '';
  let ticket: string | undefined;
  let line: Line | undefined;
  /** When the line counts as dead, or without one, when to dial again. */
  let dueAt = Infinity;
  let cutAt = 0;

  function hangUp(forGood: boolean): void {
    line?.close(forGood);
    line = undefined;
    dueAt = Infinity;
  }

  function leave(next: Standing = 'idle'): void {
    hangUp(true);
    ticket = undefined;
    standing = next;
  }

  function join(wanted: string, saved?: string): void {
    leave(saved ? 'returning' : 'joining');
    cutAt = now();
    code = wanted;
    ticket = saved;
    options.onNewSeat();
    dial();
  }

  function recover(closure: Closure): void {
    hangUp(false);
    if (standing === 'open') cutAt = now();
    const patience = options.hasMatch() ? PATIENCE_MS : PATIENCE_WITHOUT_MATCH_MS;
    if (closure !== 'cut' && closure !== 'gone') leave(closure);
    else if (standing === 'joining') leave('down');
    else if (closure === 'cut' && now() - cutAt < patience) {
      dueAt = now() + (standing === 'open' ? 0 : RETRY_MS);
      standing = 'returning';
    } else if (options.hasMatch()) leave('lost');
    else join(code);
  }

  function dial(): void {
    dueAt = now() + DIAL_MS;
    line = options.dial(code, ticket, {
      onOpen(next) {
        ticket = next;
        standing = 'open';
        dueAt = now() + DEAD_LINE_MS;
        options.onChange();
      },
      onUpdate(update) {
        dueAt = now() + DEAD_LINE_MS;
        options.onUpdate(update);
      },
      onClose(closure) {
        recover(closure);
        options.onChange();
      },
    });
  }

  return {
    join,
    rejoin: () => join(code),
    leave,
    send: (report) => standing === 'open' && line?.send(report),
    step() {
      if (now() < dueAt) return;
      if (line) recover('cut');
      else dial();
    },
    standing: () => standing,
    ticket: () => ticket,
  };
}
