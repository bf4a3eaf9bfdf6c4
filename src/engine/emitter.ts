import { oneOf, throwInvalid } from './check.js';
import type { GameEvents } from './types.js';

/** The names of all of a game's events. */
export const EVENT_NAMES: readonly (keyof GameEvents)[] = [
  'start',
  'move',
  'rotate',
  'hold',
  'lock',
  'lineClear',
  'levelUp',
  'overflow',
  'attack',
  'garbage',
  'gameOver',
];

/** Keeps the errors of listeners, so that one that throws does not stop the others. */
export interface ErrorBuffer {
  /** Calls a listener, and keeps its error. */
  attempt: (call: () => void) => void;
  /** Throws the first error that was kept, and forgets them all. Inside a listener it waits for the outer call. */
  rethrow: () => void;
}

/** A buffer with no errors. */
export function createErrorBuffer(): ErrorBuffer {
  const errors: unknown[] = [];
  let depth = 0;
  return {
    attempt(call) {
      depth++;
      try {
        call();
      } catch (error) {
        errors.push(error);
      }
      depth--;
    },
    rethrow() {
      if (errors.length > 0 && depth === 0) throw errors.splice(0)[0];
    },
  };
}

/** An event's name with its payload. */
export type EventOf<Events> = { [Name in keyof Events]: [Name, Events[Name]] }[keyof Events];

/** Tells listeners of events in the order in which they happened. */
export interface Emitter<Events = GameEvents> {
  on: <Name extends keyof Events>(event: Name, listener: (payload: Events[Name]) => void) => () => void;
  /** The events that wait. A game writes to it as its `events`. */
  readonly queue: EventOf<Events>[];
  /** Empties the queue. When a listener calls the game, the events of that call wait for their turn. */
  deliver: () => void;
}

/** An emitter of the named events, whose listeners' errors go to `errors`. */
export function createEmitter<Events = GameEvents>(
  names: readonly (keyof Events)[],
  errors: ErrorBuffer,
): Emitter<Events> {
  let entries: { event: keyof Events; listener: (payload: never) => void }[] = [];
  const queue: EventOf<Events>[] = [];
  let isDelivering = false;

  function emit([event, payload]: EventOf<Events>): void {
    for (const entry of entries) {
      // An earlier listener may have unsubscribed this one.
      if (entry.event === event && entries.includes(entry))
        errors.attempt(() => entry.listener(payload as never));
    }
  }

  return {
    queue,
    on(event, listener) {
      if (typeof listener !== 'function') throwInvalid('listener', listener, 'a function');
      const entry = { event: oneOf(names)(event, 'event'), listener };
      entries = [...entries, entry];
      return () => {
        entries = entries.filter((other) => other !== entry);
      };
    },
    deliver() {
      if (isDelivering) return;
      isDelivering = true;
      for (let event = queue.shift(); event; event = queue.shift()) emit(event);
      isDelivering = false;
    },
  };
}
