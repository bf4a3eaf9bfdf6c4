// What the browser reports of gamepads, as named inputs.
import type { PadInput } from '../store/profile/pad-map.js';

type HatDirection = 'up' | 'right' | 'down' | 'left';

/** How often a gamepad is read, as the browser tells of no press. */
export const POLL_MS = 8;

const STICK_THRESHOLD = 0.6;
/** A hat's eight values, from -1 to 1 in steps of 2/7, go clockwise from up. */
const HAT_POSITIONS: readonly (readonly HatDirection[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

/** The connected gamepads by their index, with null in the gaps. */
export function gamepadsOf(view: Window): (Gamepad | null)[] {
  try {
    return [...view.navigator.getGamepads()];
  } catch {
    // The API is missing, or the page's permissions policy forbids it.
    return [];
  }
}

/** Whether the browser knows which of a pad's buttons is which. */
export const isStandard = (pad: Gamepad): boolean => pad.mapping === 'standard';

/** Whether an axis has the value of a hat that is let go, which no stick can have. */
export const isHatAtRest = (value: number): boolean => value > 1.1;

/** Where an axis points if it is a hat. The 0 of a hat that has never moved is between two steps, and so is nowhere. */
export function hatDirections(value: number): readonly HatDirection[] {
  const step = (value + 1) * 3.5;
  return Math.abs(step - Math.round(step)) < 0.05 ? (HAT_POSITIONS[Math.round(step)] ?? []) : [];
}

/** The end that an axis is at, if it is a stick or a trigger. */
export function endOf(value: number): '-' | '+' | undefined {
  if (Math.abs(value) > STICK_THRESHOLD && !isHatAtRest(value)) return value < 0 ? '-' : '+';
}

/** The buttons that are down. */
export const buttonsDown = ({ buttons }: Gamepad): PadInput[] =>
  Object.entries(buttons).flatMap(([index, { pressed }]) => (pressed ? (`button${+index}` as const) : []));

/** All that is down. Each axis is read both as a stick and as a hat, and the bindings choose between them. */
export function inputsDown(pad: Gamepad): PadInput[] {
  const inputs = buttonsDown(pad);
  pad.axes.forEach((value, index) => {
    const end = endOf(value);
    if (end) inputs.push(`axis${index}${end}`);
    for (const direction of hatDirections(value)) inputs.push(`hat${index}${direction}`);
  });
  return inputs;
}
