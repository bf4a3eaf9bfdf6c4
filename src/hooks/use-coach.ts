import { useEffect } from 'react';
import { resolveCoachKeys } from '../input/coach-keys.js';
import type { Bindings, CoachCommand, KeyMap } from '../input/key-map.js';
import { storeLinkOf } from '../store/link.js';
import type { Coaching } from '../store/overview.js';
import type { GameStore } from '../store/types.js';
import { useKit } from './context.js';
import { useOverview } from './use-overview.js';

/** Lets the board and the settings, which stand elsewhere in the tree, know what the coach offers and shows. */
export function useCoaching(store: GameStore, coaching: Coaching): void {
  useEffect(() => {
    const { update } = storeLinkOf(store);
    update({ coaching });
    return () => update({ coaching: undefined });
  }, [store, coaching]);
}

/** The keys for undo and for a hint, as far as the game has those. */
export function useCoachKeys(bindings: Bindings): (readonly [CoachCommand, readonly string[]])[] {
  const { store, root } = useKit();
  const game = useOverview(store, ({ coaching, settings, loopKeys }) => ({
    commands: coaching?.commands,
    hostKeys: (root?.keys ?? loopKeys) as KeyMap | undefined,
    playerKeys: settings.keys,
  }));
  return resolveCoachKeys(game?.commands ?? [], bindings, game?.hostKeys, game?.playerKeys);
}
