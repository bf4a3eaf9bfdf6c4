import { useSyncExternalStore } from 'react';

// The stylesheet makes room for touch by the same query. jsdom has no matchMedia.
const touchQuery = (): MediaQueryList | undefined => window.matchMedia?.('(pointer: coarse)');

function subscribe(onChange: () => void): () => void {
  const query = touchQuery();
  if (query) query.onchange = onChange;
  return () => query && (query.onchange = null);
}

/** Whether the device's main pointer is a finger. It is false on a server. */
export const useIsTouch = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => !!touchQuery()?.matches,
    () => false,
  );
