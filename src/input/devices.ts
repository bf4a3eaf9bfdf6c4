import { load, type Lazy } from '../lazy.js';
import type { StartControls } from './controls.js';
import { listen, stopAll, windowOf, type Stop } from './dom.js';

type Device = Lazy<{ attach: (element: HTMLElement, controls: StartControls) => Stop }>;

/** The code for gestures. */
export const lazyTouch: Device = { fetch: () => import('./touch.js') };

/** The code for gamepads. */
export const lazyGamepad: Device = { fetch: () => import('./gamepad.js') };

/** The connected gamepads that have the standard mapping. */
export function gamepadsOf(view: Window): Gamepad[] {
  try {
    return [...view.navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The API is missing, or the page's permissions policy forbids it.
    return [];
  }
}

/** Attaches touch and gamepad input, each as soon as there is a sign of such a device. */
export function attachDevices(element: HTMLElement, controls: StartControls): Stop {
  const view = windowOf(element);
  const stops: Stop[] = [];
  const attached = new Set<Device>();

  function attach(device: Device, present: unknown): void {
    if (!(present || device.module) || attached.has(device)) return;
    attached.add(device);
    stops.push(load(device, (module) => module && stops.push(module.attach(element, controls))));
  }

  attach(lazyTouch, view.navigator.maxTouchPoints);
  attach(lazyGamepad, gamepadsOf(view)[0]);
  return stopAll(
    listen(element, 'pointerdown', ({ pointerType }) => attach(lazyTouch, pointerType !== 'mouse')),
    listen(view, 'gamepadconnected', () => attach(lazyGamepad, true)),
    () => stopAll(...stops)(),
  );
}
