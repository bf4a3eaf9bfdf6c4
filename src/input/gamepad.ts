import type { Button } from '../engine/types.js';
import { hasButton, isPlaying, type StartControls } from './controls.js';
import { gamepadsOf } from './devices.js';
import { hasFocus, listen, stopAll, windowOf, type Stop } from './dom.js';

const POLL_MS = 8;
const STICK_THRESHOLD = 0.6;

/** What is held on a pad with the standard mapping. */
function heldOn({ buttons, axes }: Gamepad, turnsBothWays: boolean): (Button | 'start' | false)[] {
  const down = (...indexes: number[]): boolean => indexes.some((index) => buttons[index]?.pressed);
  return [
    (down(14) || axes[0] < -STICK_THRESHOLD) && 'left',
    (down(15) || axes[0] > STICK_THRESHOLD) && 'right',
    (down(13) || axes[1] > STICK_THRESHOLD) && 'softDrop',
    down(12) && 'hardDrop',
    down(0) && 'rotateCw',
    down(1, 2) && (turnsBothWays ? 'rotateCcw' : 'rotateCw'),
    down(3) && 'rotate180',
    down(4, 5) && 'hold',
    down(9) && 'start',
  ];
}

/** Lets a standard gamepad play while `element` has the focus. It polls only while one is connected. */
export function attach(element: HTMLElement, controls: StartControls): Stop {
  const view = windowOf(element);
  const { actions } = controls.getState();
  let timer: ReturnType<typeof setInterval> | undefined;
  let held = new Set<Button | 'start' | false>();

  function read(pads: Gamepad[]): void {
    const before = held;
    held = new Set(pads.flatMap((pad) => heldOn(pad, hasButton(controls, 'rotateCcw'))));
    for (const input of before) if (input && input !== 'start' && !held.has(input)) actions.release(input);
    for (const input of held) {
      if (!input || before.has(input) || !hasFocus(element)) continue;
      if (input !== 'start') actions.press(input);
      else if (isPlaying(controls)) actions.pause();
      else controls.playOn();
    }
  }

  function watch(wanted: boolean): void {
    clearInterval(timer);
    if (wanted) timer = setInterval(() => read(gamepadsOf(view)), POLL_MS);
    else read([]);
  }

  const update = (): void => watch(gamepadsOf(view).length > 0);
  update();
  return stopAll(listen(view, 'gamepadconnected', update), listen(view, 'gamepaddisconnected', update), () =>
    watch(false),
  );
}
