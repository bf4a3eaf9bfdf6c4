import { LEFT, RIGHT } from '../buttons.js';
import type { Play } from '../play.js';

/** Times the repeats of a held shift. The later of two held directions wins. */
export interface ShiftRepeat {
  /** Notes a press of `left` or `right`, and returns its direction, -1 or 1. */
  press: (bit: number) => number;
  /** A wait, cut short if the next repeat comes sooner. */
  limit: (wait: number) => number;
  /** Lets ticks pass, and returns the direction of a repeat that is due, or 0. */
  charge: (ticks: number) => number;
  /** Notes that the repeat which was due has happened. */
  fired: () => void;
}

/** A shift repeat that reads its `das` and `arr` from `timing` as it goes. */
export function createShiftRepeat(play: Play, timing: () => { das: number; arr: number }): ShiftRepeat {
  let leading = 0;
  let remaining = 0;

  function lead(bit: number): number {
    leading = bit;
    remaining = timing().das;
    return bit === LEFT ? -1 : 1;
  }

  return {
    press: lead,
    limit: (wait) =>
      play.held & (LEFT | RIGHT) ? Math.min(wait, (play.held & leading && remaining) || 1) : wait,
    charge(ticks) {
      const held = play.held & (LEFT | RIGHT);
      if (!held) return 0;
      // When the leading direction is let go, the other takes over and charges anew.
      if (!(held & leading)) lead(held);
      remaining = Math.max(remaining - ticks, 0);
      return remaining ? 0 : leading === LEFT ? -1 : 1;
    },
    fired() {
      remaining = timing().arr;
    },
  };
}
