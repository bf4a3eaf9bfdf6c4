import type { Button } from '../engine/types.js';
import { isLive } from '../store/session/is-live.js';
import { hasButton } from './bindings.js';
import type { InputController } from './input-controller.js';
import { GAMEPAD_PRESS, hasFocus, listen, stopAll, windowOf, type Stop } from '../dom.js';
import { navigate } from './menu-navigation.js';

const POLL_MS = 8;
const STICK_THRESHOLD = 0.6;

/** The connected gamepads that have the standard mapping. */
function gamepadsOf(view: Window): Gamepad[] {
  try {
    return [...view.navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The API is missing, or the page's permissions policy forbids it.
    return [];
  }
}

/** What is down on a pad with the standard mapping. */
function downOn({ buttons, axes }: Gamepad, rotatesBothWays: boolean): (Button | 'start' | false)[] {
  const any = (...indexes: number[]): boolean => indexes.some((index) => buttons[index]?.pressed);
  return [
    (any(14) || axes[0] < -STICK_THRESHOLD) && 'left',
    (any(15) || axes[0] > STICK_THRESHOLD) && 'right',
    (any(13) || axes[1] > STICK_THRESHOLD) && 'softDrop',
    any(12) && 'hardDrop',
    any(0) && 'rotateCw',
    any(1, 2) && (rotatesBothWays ? 'rotateCcw' : 'rotateCw'),
    any(3) && 'rotate180',
    any(4, 5) && 'hold',
    any(9) && 'start',
  ];
}

/** Lets standard gamepads play, of those that `isOwn` accepts. It polls only while one is connected and `element` has the focus. */
export function attachGamepad(
  element: HTMLElement,
  controller: InputController,
  isOwn: (index: number, count: number) => boolean,
): Stop {
  const { seat } = controller;
  const view = windowOf(element);
  const padsInUse = (): Gamepad[] =>
    hasFocus(element) && element.ownerDocument.hasFocus()
      ? gamepadsOf(view).filter((_, index, { length }) => isOwn(index, length))
      : [];
  const inputsOn = (pads: Gamepad[]): Set<Button | 'start' | false> =>
    new Set(pads.flatMap((pad) => downOn(pad, hasButton(seat.game.setup.rules, 'rotateCcw'))));
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A pad that has just changed who plays is still down, and must not count as pressed anew.
  let down = inputsOn(padsInUse());

  function read(pads: Gamepad[]): void {
    const before = down;
    down = inputsOn(pads);
    for (const input of before) if (input && !down.has(input)) controller.release(input);
    for (const input of down) {
      if (!input || before.has(input)) continue;
      element.dispatchEvent(new Event(GAMEPAD_PRESS));
      const isForGame = input === 'start' || isLive(seat.session.getState());
      if (isForGame || !(controller.isLatePress() || navigate(element, input))) controller.press(input);
    }
  }

  function watch(): void {
    clearTimeout(timer);
    if (padsInUse().length === 0) return read([]);
    timer = setTimeout(() => {
      watch();
      read(padsInUse());
    }, POLL_MS);
  }

  watch();
  return stopAll(
    listen(view, 'gamepadconnected', watch),
    listen(view, 'gamepaddisconnected', watch),
    listen(element, 'focusin', watch),
    () => {
      clearTimeout(timer);
      read([]);
    },
  );
}
