import type { PadInput, PadMap, PadMaps } from '../store/profile/pad-map.js';
import type { Session } from '../store/session/types.js';
import { actionOf, resolvePadMap } from './pad-bindings.js';
import { gamepadsOf, inputsDown, isStandard } from './pad-inputs.js';

/** A connected gamepad, with what has been learnt of it from one reading to the next. */
export interface TrackedPad {
  readonly index: number;
  readonly id: string;
  /** The latest reading. */
  gamepad: Gamepad;
  /** The inputs in force. */
  map: PadMap;
  /** The settings that `map` was made from. */
  settings: PadMaps | undefined;
  /** What is down and counts. */
  down: PadInput[];
  /** What is down, but does not count until it has been let go. */
  ignored: PadInput[];
  /** Its place in the order in which the pads were first played. A headset never gets one. */
  firstUse?: number;
  /** Settings is waiting for one of its inputs, so the game hears none. */
  isBeingBound: boolean;
}

/** By session, as its people and its Settings must agree on them. */
const tracked = new WeakMap<Session, TrackedPad[]>();
let uses = 0;

function track(gamepad: Gamepad, index: number, settings: PadMaps | undefined): TrackedPad {
  const map = resolvePadMap(gamepad, settings);
  // What is down from the start on an unknown device may be stuck there.
  const ignored = isStandard(gamepad) ? [] : inputsDown(gamepad);
  return { index, id: gamepad.id, gamepad, map, settings, down: [], ignored, isBeingBound: false };
}

function update(pad: TrackedPad, gamepad: Gamepad, settings: PadMaps | undefined): void {
  if (settings !== pad.settings) pad.map = resolvePadMap(gamepad, settings);
  pad.settings = settings;
  pad.gamepad = gamepad;
  const inputs = inputsDown(gamepad);
  pad.ignored = pad.isBeingBound ? inputs : pad.ignored.filter((input) => inputs.includes(input));
  pad.down = inputs.filter((input) => !pad.ignored.includes(input));
  if (pad.down.some((input) => actionOf(pad.map, input))) pad.firstUse ??= ++uses;
}

/** Reads the connected gamepads. Each is the same object for as long as it stays connected. */
export function readPads(session: Session, view: Window): TrackedPad[] {
  const settings = session.profile.getState().settings.gamepads;
  const before = tracked.get(session) ?? [];
  const pads = gamepadsOf(view).flatMap((gamepad, index) => {
    if (!gamepad) return [];
    const pad =
      before.find((each) => each.index === index && each.id === gamepad.id) ??
      track(gamepad, index, settings);
    update(pad, gamepad, settings);
    return pad;
  });
  tracked.set(session, pads);
  return pads;
}
