import { oneOf, refuse } from './check.js';
import type { QueuedEvent } from './core/play.js';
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
  'overflow',
  'attack',
  'garbage',
  'gameOver',
];

/** Tells listeners of events in the order in which they happened. One that throws does not stop the others. */
export interface Emitter {
  on: Game['on'];
  /** The events that wait. A game writes to it as its `play.events`. */
  readonly queue: QueuedEvent[];
  /** Empties the queue. When a listener calls the game, the events of that call wait for their turn. */
  deliver: () => void;
  /** Calls a listener of some other kind, and keeps its error. */
  attempt: (call: () => void) => void;
  /** Throws the first error that was kept, and forgets them all. Inside a listener it waits for the outer call. */
  rethrow: () => void;
}

/** An emitter with no listeners. */
export function createEmitter(): Emitter {
  let entries: { event: string; listener: (payload: never) => void }[] = [];
  const queue: QueuedEvent[] = [];
  const errors: unknown[] = [];
  let delivering = false;
  let listenersAtWork = 0;

  function attempt(call: () => void): void {
    listenersAtWork++;
    try {
      call();
    } catch (error) {
      errors.push(error);
    }
    listenersAtWork--;
  }

  function emit([event, payload]: QueuedEvent): void {
    for (const entry of entries) {
      // An earlier listener may have unsubscribed this one.
      if (entry.event === event && entries.includes(entry)) attempt(() => entry.listener(payload as never));
    }
  }

  return {
    queue,
    attempt,
    on(event, listener) {
      if (typeof listener !== 'function') refuse('listener', listener, 'a function');
      const entry = { event: oneOf(EVENT_NAMES)(event, 'event'), listener };
      entries = [...entries, entry];
      return () => {
        entries = entries.filter((other) => other !== entry);
      };
    },
    deliver() {
      if (delivering) return;
      delivering = true;
      while (queue.length > 0) emit(queue.shift() as QueuedEvent);
      delivering = false;
    },
    rethrow() {
      if (errors.length > 0 && listenersAtWork === 0) throw errors.splice(0)[0];
    },
  };
}
