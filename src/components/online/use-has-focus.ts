import { useCallback, useSyncExternalStore } from 'react';
import { hasFocus, listen, stopAll, windowOf } from '../../dom.js';

/** Whether keys go to an element: the focus is inside it, and its window has the focus too. */
export function useHasFocus(element: HTMLElement | null): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      if (!element) return () => {};
      const targets = [element.getRootNode(), windowOf(element)];
      return stopAll(
        ...targets.flatMap((target) => [
          listen(target, 'focus', onChange, true),
          listen(target, 'blur', onChange, true),
        ]),
      );
    },
    [element],
  );
  return useSyncExternalStore(
    subscribe,
    () => !!element && hasFocus(element) && element.ownerDocument.hasFocus(),
    () => false,
  );
}
