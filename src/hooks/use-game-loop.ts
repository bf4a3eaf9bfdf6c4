'use client';

import { useEffect, useState } from 'react';
import { focus, stopAll } from '../input/dom.js';
import { attachGamepad } from '../input/gamepad.js';
import type { KeyMap } from '../input/key-map.js';
import { attachKeyboard } from '../input/keyboard.js';
import { attachPresence } from '../input/presence.js';
import { attachTouch, markPlayed } from '../input/touch.js';
import { createHands } from '../store/hands.js';
import { storeLinkOf } from '../store/link.js';
import type { GameStore } from '../store/types.js';
import { useBrowserLayoutEffect, useByValue, useLatest } from './react-helpers.js';
import { useBindings } from './use-bindings.js';

/** What `useGameLoop` listens to. */
export interface GameLoopOptions {
  /** A focusable element, which hears keys while it has the focus. Without one, only the clock is driven. */
  ref?: { readonly current: HTMLElement | null } | undefined;
  /** `KeyboardEvent.code` values for the actions whose default keys should change. */
  keys?: KeyMap | undefined;
}

/**
 * Drives a store's ticks in real time, and takes keyboard, touch and gamepad input on an element.
 * The game pauses when that element loses the focus or the tab is hidden.
 */
export function useGameLoop(store: GameStore, { ref, keys }: GameLoopOptions = {}): void {
  const bindings = useLatest(useBindings(store, keys));
  const loopKeys = useByValue(keys);
  const [element, setElement] = useState<HTMLElement | null>();

  // After every render, as the element may come later than the hook, or be replaced.
  useBrowserLayoutEffect(() => setElement(ref?.current ?? null));
  // A ref to a parent's element is still empty when a child's layout effect runs.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- it settles: the same element renders nothing
  useEffect(() => setElement(ref?.current ?? null));

  // By the ref, as a host's mount effect may call `play` before `element` is known.
  useBrowserLayoutEffect(() => {
    const { focusers } = storeLinkOf(store).prelude;
    function takeFocus(): void {
      focus(ref?.current);
      // A host may also call `play` as the page loads, with nobody there.
      if (ref?.current && navigator.userActivation?.isActive) markPlayed(ref.current);
    }
    focusers.add(takeFocus);
    return () => void focusers.delete(takeFocus);
  }, [store, ref]);

  useBrowserLayoutEffect(() => {
    const { timekeeper } = storeLinkOf(store);
    if (!element) return element === null ? timekeeper.keepTime() : undefined;
    const hands = createHands(store, element, store);
    return stopAll(
      hands.stop,
      attachKeyboard(element, store, hands, () => bindings.current),
      attachPresence(element, store, timekeeper),
      attachTouch(element, store, hands),
      attachGamepad(element, store, hands),
    );
  }, [store, element, bindings]);

  useEffect(() => storeLinkOf(store).update({ loopKeys }), [store, loopKeys]);
}
