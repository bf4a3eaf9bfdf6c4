import { LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW } from '../../engine/buttons.js';

/** The ticks on which a direction last went down and came up. */
interface Held {
  readonly downAt: number;
  readonly upAt?: number;
}

/** What is known of each direction, by its bit. */
export type Directions = Readonly<Record<number, Held | undefined>>;

/** A bot's tap lasts this many ticks, and its next one may follow at once. */
const TAP_TICKS = 1;

/**
 * A replay has no pauses: one is written as a release, and the resume as a press on the same tick. No finger is that
 * quick, so the key has been down all along.
 */
const isResumed = (held: Held | undefined, tick: number): boolean =>
  held?.upAt === tick && tick - held.downAt > TAP_TICKS;

/** How many presses a button is worth. A 180° rotation counts as the two quarter turns that it stands for. */
export function pressesOf(directions: Directions, pressed: number, tick: number): number {
  if (pressed & (LEFT | RIGHT)) return isResumed(directions[pressed], tick) ? 0 : 1;
  return pressed === ROTATE_180 ? 2 : pressed & (ROTATE_CW | ROTATE_CCW) ? 1 : 0;
}

/** The directions after the button with this bit has gone down or come up. */
export function afterToggle(directions: Directions, bit: number, isDown: boolean, tick: number): Directions {
  if (bit !== LEFT && bit !== RIGHT) return directions;
  const held = directions[bit];
  const downAt = held && (!isDown || isResumed(held, tick)) ? held.downAt : tick;
  return { ...directions, [bit]: isDown ? { downAt } : { downAt, upAt: tick } };
}
