import type { Button } from '../engine/types.js';
import { hasButton, isLive, type Controls, type Hands } from './controls.js';
import { GAMEPAD_PRESS, hasFocus, listen, stopAll, windowOf, type Stop } from './dom.js';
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
function downOn({ buttons, axes }: Gamepad, turnsBothWays: boolean): (Button | 'start' | false)[] {
  const any = (...indexes: number[]): boolean => indexes.some((index) => buttons[index]?.pressed);
  return [
    (any(14) || axes[0] < -STICK_THRESHOLD) && 'left',
    (any(15) || axes[0] > STICK_THRESHOLD) && 'right',
    (any(13) || axes[1] > STICK_THRESHOLD) && 'softDrop',
    any(12) && 'hardDrop',
    any(0) && 'rotateCw',
    any(1, 2) && (turnsBothWays ? 'rotateCcw' : 'rotateCw'),
    any(3) && 'rotate180',
    any(4, 5) && 'hold',
    any(9) && 'start',
  ];
}

/** Whether anything is down on any gamepad. */
export const isAnyPadDown = (view: Window): boolean =>
  gamepadsOf(view).some((pad) => downOn(pad, true).some(Boolean));

/** Lets a standard gamepad play. It polls only while one is connected and `element` has the focus. */
export function attachGamepad(
  element: HTMLElement,
  controls: Controls,
  hands: Hands,
  isOwn: (pad: Gamepad, index: number, pads: Gamepad[]) => unknown = Boolean,
): Stop {
  const view = windowOf(element);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let down = new Set<Button | 'start' | false>();

  function read(pads: Gamepad[]): void {
    const before = down;
    down = new Set(pads.flatMap((pad) => downOn(pad, hasButton(controls.getState().rules, 'rotateCcw'))));
    for (const input of before) if (input && !down.has(input)) hands.release(input);
    for (const input of down) {
      if (!input || before.has(input)) continue;
      element.dispatchEvent(new Event(GAMEPAD_PRESS));
      const isForGame = input === 'start' || isLive(controls.getState());
      if (isForGame || !(hands.isHammering() || navigate(element, input))) hands.press(input);
    }
  }

  const padsInUse = (): Gamepad[] =>
    hasFocus(element) && element.ownerDocument.hasFocus() ? gamepadsOf(view).filter(isOwn) : [];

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
