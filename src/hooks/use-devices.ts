import { useEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import { watchDevices } from '../input/devices.js';
import { storeLinkOf } from '../store/link.js';
import { useKit } from './context.js';
import { subscribeToNothing } from './react-helpers.js';
import { useOverview } from './use-overview.js';

/** What the player's keyboard gives for a key's code, where that is known. */
export type KeyOf = (code: string) => string | undefined;

type Layout = ReadonlyMap<string, string>;

// jsdom has no matchMedia.
const mainPointer = (): 'touch' | 'keys' =>
  window.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keys';

/** The last input in the game around `element`, or before the first the device's main pointer. A server knows neither. */
export function useLastInput(element: RefObject<HTMLElement | null>): 'touch' | 'keys' | undefined {
  const { store } = useKit();
  const guess = useSyncExternalStore(subscribeToNothing, mainPointer, () => undefined);

  useEffect(() => {
    const game = element.current?.closest('.tk-root');
    if (!game || !store) return;
    const { overview, update } = storeLinkOf(store);
    return watchDevices(game, overview.getState, update);
  }, [store, element]);
  return useOverview(store, ({ lastInput }) => lastInput ?? guess);
}

/** The player's layout: the browser's word for it, or else the keys that `useLastInput` has seen. */
export function useKeyOf(): KeyOf {
  const typed = useOverview(useKit().store, (overview) => overview.typed);
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?: () => Promise<Layout> } };
    // It is refused in a frame of another origin.
    keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  return (code) => layout?.get(code) ?? typed?.[code];
}
