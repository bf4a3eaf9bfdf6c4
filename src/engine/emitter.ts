import { oneOf } from './check.js';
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
  /** Throws the first error that was kept, and forgets them all. */
  rethrow: () => void;
}

/** An emitter with no listeners. */
export function createEmitter(): Emitter {
  let entries: { event: string; listener: (payload: never) => void }[] = [];
  const errors: unknown[] = [];
  return {
    on(event, listener) {
      const entry = { event: oneOf(EVENT_NAMES)(event, 'event'), listener };
      entries = [...entries, entry];
      return () => {
        entries = entries.filter((other) => other !== entry);
      };
    },
    emit(event, payload) {
      for (const entry of entries) {
        try {
          // An earlier listener may have unsubscribed this one.
          if (entry.event === event && entries.includes(entry)) entry.listener(payload as never);
        } catch (error) {
          errors.push(error);
        }
      }
    },
    rethrow() {
      if (errors.length) throw errors.splice(0)[0];
    },
  };
}
