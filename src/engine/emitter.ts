import { oneOf, refuse } from './check.js';
import type { Game, GameEvents } from './types.js';

/** The names of all events. */
export const EVENT_NAMES: readonly (keyof GameEvents)[] = [
  'start',
  'move',
  'rotate',
  'hold',
  'lock',
  'lineClear',
  'levelUp',
  'gameOver',
];

/** A set of listeners in which one that throws does not keep the others from running. */
export interface Emitter {
  on: Game['on'];
  /** Calls an event's listeners, and keeps their errors. */
  emit: (event: keyof GameEvents, payload: unknown) => void;
  /** Calls a listener of some other kind, and keeps its error. */
  attempt: (call: () => void) => void;
  /** Throws the first error that was kept, and forgets them all. */
  rethrow: () => void;
}

/** An emitter with no listeners. */
export function createEmitter(): Emitter {
  let entries: { event: string; listener: (payload: never) => void }[] = [];
  const errors: unknown[] = [];

  function attempt(call: () => void): void {
    try {
      call();
    } catch (error) {
      errors.push(error);
    }
  }

  return {
    attempt,
    on(event, listener) {
      if (typeof listener !== 'function') refuse('listener', listener, 'a function');
      const entry = { event: oneOf(EVENT_NAMES)(event, 'event'), listener };
      entries = [...entries, entry];
      return () => {
        entries = entries.filter((other) => other !== entry);
      };
    },
    emit(event, payload) {
      for (const entry of entries) {
        // An earlier listener may have unsubscribed this one.
        if (entry.event === event && entries.includes(entry)) attempt(() => entry.listener(payload as never));
      }
    },
    rethrow() {
      if (errors.length) throw errors.splice(0)[0];
    },
  };
}
