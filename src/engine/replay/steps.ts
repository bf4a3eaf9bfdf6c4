import type { QueuedEvent } from '../core/game-data.js';
import type { GarbagePacket } from '../types.js';
import { digitAt, GARBAGE } from './format.js';
import { advanceTo, valuesAt, type Playback } from './playback.js';

/** What one step of a replay did. A step is one input, or the ticks up to the next on which something may happen. */
export interface ReplayStep {
  /** The bit of the button that went down, or 0. */
  readonly pressed: number;
  /** The garbage that came in. */
  readonly received: GarbagePacket | undefined;
  readonly events: readonly QueuedEvent[];
}

/** Plays a replay on, one step at a time. At each yield, `playback.game` stands just after that step. */
export function* readSteps(playback: Playback, untilTick = Infinity): Generator<ReplayStep> {
  const { game, replay } = playback;
  const events: QueuedEvent[] = (game.events = []);
  for (let isDone = false; !isDone;) {
    const [cursor, wasDown] = [playback.cursor, game.buttonsDown];
    isDone = advanceTo(playback, untilTick, 1);
    const isGarbage = playback.cursor > cursor && digitAt(replay.records, cursor) === GARBAGE;
    const [rows, hole] = isGarbage ? valuesAt(replay, cursor + 1) : [];
    yield {
      pressed: game.buttonsDown & ~wasDown,
      received: isGarbage ? { rows, hole } : undefined,
      events: events.splice(0),
    };
  }
}
