import { isGrounded, moveDown } from '../moves.js';
import { ticksPerRow, type Play } from '../play.js';

/** Gravity in whole steps, as the three classic rule sets have it: a fall that fails locks. */
export interface StepGravity {
  /** Ticks since the last step. */
  count: number;
  /** Ticks until the next step or a delayed lock. */
  wait: () => number;
  /**
   * Lets ticks pass, and makes a step if one is due or `forced`. Returns what became of the
   * piece; on `'landed'` the caller locks it.
   */
  advance: (ticks: number, forced?: boolean) => 'fell' | 'landed' | undefined;
}

/** Step gravity for one game. With a `lockDelay`, a failed fall starts that wait instead. */
export function createStepGravity(play: Play): StepGravity {
  let lockIn = Infinity;

  const gravity: StepGravity = {
    count: 0,
    wait: () => Math.max(Math.min(ticksPerRow(play) - gravity.count, lockIn), 1),
    advance(ticks, forced) {
      gravity.count += ticks;
      lockIn -= ticks;
      if (forced || gravity.count >= ticksPerRow(play)) {
        gravity.count = 0;
        if (moveDown(play)) {
          lockIn = Infinity;
          return 'fell';
        }
        lockIn = Math.min(lockIn, play.setup.rules.lockDelay);
      }
      if (lockIn > 0) return;
      lockIn = Infinity;
      return isGrounded(play) ? 'landed' : undefined;
    },
  };
  return gravity;
}
