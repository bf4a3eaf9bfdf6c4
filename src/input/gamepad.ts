import type { Button } from '../engine/types.js';
import { report } from '../report.js';
import { hasButton, isLive, type Controls } from './controls.js';
import { hasFocus, listen, stopAll, windowOf, type Stop } from './dom.js';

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

/** Lets a standard gamepad play while `element` has the focus. It polls only while one is connected. */
export function attachGamepad(element: HTMLElement, controls: Controls): Stop {
  const view = windowOf(element);
  const { actions } = controls.getState();
  let navigate: typeof import('./menu-navigation.js').navigate | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;
  let down = new Set<Button | 'start' | false>();

  function read(pads: Gamepad[]): void {
    const before = down;
    down = new Set(pads.flatMap((pad) => downOn(pad, hasButton(controls.getState().rules, 'rotateCcw'))));
    for (const input of before) if (input && input !== 'start' && !down.has(input)) actions.release(input);
    for (const input of down) {
      if (!input || before.has(input) || !hasFocus(element)) continue;
      const live = isLive(controls.getState());
      if (input === 'start') actions[live ? 'pause' : 'play']();
      else if (live || !navigate?.(element, input)) actions.press(input);
    }
  }

  function watch(wanted: boolean): void {
    clearInterval(timer);
    if (!wanted) return read([]);
    timer = setInterval(() => read(gamepadsOf(view)), POLL_MS);
    // Play and its Start button need none of this, so it comes only once a pad has.
    import('./menu-navigation.js').then((code) => (navigate = code.navigate), report);
  }

  const update = (): void => watch(gamepadsOf(view).length > 0);
  update();
  return stopAll(listen(view, 'gamepadconnected', update), listen(view, 'gamepaddisconnected', update), () =>
    watch(false),
  );
}
