import { LEFT, RIGHT } from '../buttons.js';
import type { GameData } from '../core/game-data.js';

/** The timers of DAS (delayed auto shift): a held direction repeats after a delay. The later of two directions wins. */
export interface DasTimers {
  /** The bit of the direction that repeats. */
  dasButton: number;
  repeatIn: number;
}

const directionOf = (bit: number): number => (bit === LEFT ? -1 : 1);

/** Notes a press of `left` or `right`, which first repeats after `das` ticks. Returns its direction, -1 or 1. */
export function startDas(timers: DasTimers, bit: number, das: number): number {
  timers.dasButton = bit;
  timers.repeatIn = das;
  return directionOf(bit);
}

/** A wait, cut short if the next repeat comes sooner. */
export function untilRepeat({ buttonsDown, timers }: GameData<DasTimers>, wait: number): number {
  if (!(buttonsDown & (LEFT | RIGHT))) return wait;
  const isCharging = buttonsDown & timers.dasButton && timers.repeatIn > 0;
  return Math.min(wait, isCharging ? timers.repeatIn : 1);
}

/** Lets ticks pass, and returns the direction of a repeat that is due, or 0. It stays due until `repeatIn` is set. */
export function chargeDas({ buttonsDown, timers }: GameData<DasTimers>, ticks: number, das: number): number {
  const directions = buttonsDown & (LEFT | RIGHT);
  if (!directions) return 0;
  // When the leading direction is let go, the other takes over and charges anew.
  if (!(directions & timers.dasButton)) startDas(timers, directions, das);
  timers.repeatIn = Math.max(timers.repeatIn - ticks, 0);
  return timers.repeatIn > 0 ? 0 : directionOf(timers.dasButton);
}
