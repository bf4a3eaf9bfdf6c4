import type { Stop } from '../dom.js';
import type { PadInput } from '../store/profile/pad-map.js';
import type { Session } from '../store/session/types.js';
import { watchAxis } from './axis-gesture.js';
import { actionOf } from './pad-bindings.js';
import { buttonsDown, endOf, POLL_MS } from './pad-inputs.js';
import { readPads } from './pad-tracker.js';

/** Any press would be bound, so somebody with only a pad cancels by holding a button for this long. */
const CANCEL_HOLD_MS = 2000;

/**
 * Waits for an input of the gamepad at `index` to be pressed and let go, and keeps that pad from the game meanwhile.
 * `onDone` gets no input if the player cancels or the pad is gone.
 */
export function capturePadInput(
  session: Session,
  view: Window,
  index: number,
  onDone: (input?: PadInput) => void,
): Stop {
  const found = readPads(session, view).find((each) => each.index === index);
  if (!found) {
    onDone();
    return () => {};
  }
  const pad = found;
  const axes = pad.gamepad.axes.map((value, axis) => {
    const end = endOf(value);
    const input = end && (`axis${axis}${end}` as const);
    return watchAxis(axis, value, !!input && pad.down.includes(input) && !!actionOf(pad.map, input));
  });
  // The button that has asked for this is still down, and is not the answer.
  let lastButtons = buttonsDown(pad.gamepad);
  let button: PadInput | undefined;
  let heldMs = 0;

  function stop(): void {
    clearInterval(timer);
    pad.isBeingBound = false;
  }

  function finish(input?: PadInput): void {
    stop();
    onDone(input);
  }

  function poll(): void {
    if (!readPads(session, view).includes(pad)) return finish();
    const buttons = buttonsDown(pad.gamepad);
    button ??= buttons.find((each) => !lastButtons.includes(each));
    lastButtons = buttons;
    // A button wins over an axis, as some triggers are both.
    if (!button) {
      const input = axes.map((watch, axis) => watch(pad.gamepad.axes[axis])).find(Boolean);
      if (input) finish(input);
    } else if (!buttons.includes(button)) finish(button);
    else if ((heldMs += POLL_MS) >= CANCEL_HOLD_MS) finish();
  }

  pad.isBeingBound = true;
  const timer = setInterval(poll, POLL_MS);
  return stop;
}
