import { isStandard } from './pad-inputs.js';
import type { TrackedPad } from './pad-tracker.js';

/**
 * The gamepads of one of the people at a screen. Pads go to the last people, so that with one pad the first keeps
 * the keyboard to themselves. A device with no standard mapping may be no pad at all, so it counts only once it has
 * been played, and then goes to somebody who has none.
 */
export function padsOf(person: number, people: number, pads: readonly TrackedPad[]): TrackedPad[] {
  const inOrder = pads.filter(({ gamepad }) => isStandard(gamepad));
  const others = pads
    .filter(({ gamepad, firstUse }) => !isStandard(gamepad) && firstUse)
    .sort((a, b) => (a.firstUse ?? 0) - (b.firstUse ?? 0));
  for (const pad of others) {
    if (inOrder.length < people) inOrder.unshift(pad);
    else inOrder.push(pad);
  }
  const peopleWithout = Math.max(people - inOrder.length, 0);
  return inOrder.filter((_, place) => Math.min(place + peopleWithout, people - 1) === person);
}
