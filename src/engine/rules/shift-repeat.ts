import { LEFT, RIGHT } from '../buttons.js';
import type { Play } from '../play.js';

/** Times the repeats of a held shift. The later of two held directions wins. */
export interface ShiftRepeat {
  /** Notes a press of `left` or `right`, and returns its direction, -1 or 1. */
  press: (bit: number) => number;
  /** Ticks until the next repeat; Infinity while no direction is held. */
  wait: () => number;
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

  /** The direction that leads now. When it is let go, the other one takes over and charges anew. */
  function current(): number {
    if (!(play.held & leading)) lead(play.held & (LEFT | RIGHT));
    return leading;
  }

  return {
    press: lead,
    wait: () => (play.held & (LEFT | RIGHT) ? (play.held & leading ? Math.max(remaining, 1) : 1) : Infinity),
    charge(ticks) {
      if (!current()) return 0;
      remaining = Math.max(remaining - ticks, 0);
      return remaining ? 0 : leading === LEFT ? -1 : 1;
    },
    fired() {
      remaining = timing().arr;
    },
  };
}
