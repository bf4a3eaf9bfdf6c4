import { useState, type RefObject } from 'react';
import { useBrowserLayoutEffect } from './react-helpers.js';

/** A ref's element, one render late. What is attached to it is then spared StrictMode's trial unmounting. */
export function useMounted(element: RefObject<HTMLElement | null>): HTMLElement | undefined {
  const [mounted, setMounted] = useState<HTMLElement>();
  useBrowserLayoutEffect(() => setMounted(element.current ?? undefined), [element]);
  return mounted;
}
