import { stopAll, type Stop } from '../dom.js';
import type { Session } from '../store/session/types.js';
import type { Bindings } from './bindings.js';
import { watchDevices } from './devices.js';
import { attachGamepad } from './gamepad.js';
import { createInputController } from './input-controller.js';
import { isButton, type KeyAction } from './key-map.js';
import { attachKeyboard } from './keyboard.js';
import { attachScrollIntoView } from './page-scroll.js';
import { attachTouch } from './touch.js';

/** The person who owns a key. One who has it for a game button wins, then one who has it for any action, then the first. */
function ownerOf(code: string, everyone: readonly Bindings[]): number {
  const find = (counts: (action: KeyAction) => boolean): number =>
    everyone.findIndex((bindings) =>
      bindings.some(([action, codes]) => counts(action) && codes.includes(code)),
    );
  return [find(isButton), find(() => true)].find((person) => person >= 0) ?? 0;
}

/** Gives the people at these seats their keys and gamepads on `element`. Touch is the first one's. */
export function attachInput(
  element: HTMLElement,
  session: Session,
  localSeats: readonly number[],
  getBindings: () => readonly Bindings[],
): Stop {
  const stops = (localSeats.length > 0 ? localSeats : [0]).flatMap((seat, person, { length }) => {
    const controller = createInputController(session.seats[seat], element);
    const bindingsFor = (code: string): Bindings | undefined =>
      ownerOf(code, getBindings()) === person ? getBindings()[person] : undefined;
    return [
      controller.stop,
      attachKeyboard(element, controller, bindingsFor),
      attachGamepad(element, controller, person, length),
      ...(seat === localSeats[0] ? [attachTouch(element, controller)] : []),
    ];
  });
  return stopAll(...stops, watchDevices(element, session.input), attachScrollIntoView(element, session));
}
