import { useEffect, useState, type PointerEvent } from 'react';
import { listen, stopAll, windowOf } from '../../dom.js';

/** Whether a pointer is down on an element, wherever it is lifted, and that element's `onPointerDown`. */
export function usePointerDown(): [isDown: boolean, onPointerDown: (event: PointerEvent) => void] {
  const [pressed, setPressed] = useState<Element>();
  useEffect(() => {
    if (!pressed) return;
    const ends = ['pointerup', 'pointercancel', 'contextmenu'] as const;
    return stopAll(...ends.map((type) => listen(windowOf(pressed), type, () => setPressed(undefined), true)));
  }, [pressed]);
  return [!!pressed, ({ currentTarget }) => setPressed(currentTarget)];
}
