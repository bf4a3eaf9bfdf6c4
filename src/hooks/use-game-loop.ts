import { useEffect, useState } from 'react';
import { attachDevices } from '../input/devices.js';
import { stopAll } from '../input/dom.js';
import type { KeyMap } from '../input/key-map.js';
import { attachKeyboard } from '../input/keyboard.js';
import { attachPresence } from '../input/presence.js';
import { internalsOf } from '../store/internals.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useByValue, useLatest } from './react-helpers.js';
import { useBindings } from './use-bindings.js';

/** What `useGameLoop` listens to. */
export interface GameLoopOptions {
  /** A focusable element, which hears keys while it has the focus. Without one, only the clock runs. */
  ref?: { readonly current: HTMLElement | null };
  /** `KeyboardEvent.code` values for the actions whose default keys should change. */
  keys?: KeyMap;
}

/**
 * Drives a store's ticks in real time, and takes keyboard, touch and gamepad input on an element.
 * The game pauses when that element loses the focus or the tab is hidden.
 */
export function useGameLoop(store: GameStore, { ref, keys }: GameLoopOptions = {}): void {
  const bindings = useLatest(useBindings(store, keys));
  const hostKeys = useByValue(keys);
  const [element, setElement] = useState<HTMLElement | null>();

  // After every render, as the element may come later than the hook, or be replaced.
  useBrowserLayoutEffect(() => setElement(ref?.current ?? null));
  // A ref to a parent's element is still empty when a child's layout effect runs.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- it settles: the same element renders nothing
  useEffect(() => setElement(ref?.current ?? null));

  useBrowserLayoutEffect(() => {
    const internals = internalsOf(store);
    if (!element) return element === null ? internals.runClock() : undefined;
    const controls = { ...store, playOn: internals.playOn };
    return stopAll(
      attachKeyboard(element, controls, () => bindings.current),
      attachPresence(element, store, internals),
      attachDevices(element, controls),
    );
  }, [store, element, bindings]);

  useEffect(() => internalsOf(store).extras.setState({ hostKeys }), [store, hostKeys]);
}
