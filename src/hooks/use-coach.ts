import { useEffect } from 'react';
import { resolveCoachKeys, type CoachKeys } from '../input/coach-keys.js';
import { validKeys, type CoachCommand } from '../input/key-map.js';
import { storeLinkOf } from '../store/link.js';
import type { Coaching } from '../store/overview.js';
import type { GameStore } from '../store/types.js';
import { useKit } from './context.js';
import { useByValue } from './react-helpers.js';
import { useBindings } from './use-bindings.js';
import { useOverview } from './use-overview.js';

/** Lets the board, the key hints and the settings, which stand elsewhere in the tree, know what the coach offers and shows. */
export function useCoaching(store: GameStore, coaching: Coaching): void {
  useEffect(() => {
    const { update } = storeLinkOf(store);
    update({ coaching });
    return () => update({ coaching: undefined });
  }, [store, coaching]);
}

/** The keys of these commands: the defaults, then the host's, then the player's. */
export function useCoachKeys(store: GameStore, commands: readonly CoachCommand[]): CoachKeys {
  const { root } = useKit();
  const { loopKeys, settings } = useOverview(store, ({ loopKeys, settings }) => ({ loopKeys, settings }));
  const hostKeys = validKeys(root?.keys ?? loopKeys);
  return useByValue(resolveCoachKeys(commands, useBindings(store, hostKeys), hostKeys, settings.keys));
}
