import { useMemo } from 'react';
import { hasButton } from '../input/controls.js';
import { resolveKeys, type Bindings, type KeyMap } from '../input/key-map.js';
import type { GameStore } from '../store/types.js';
import { useByValue } from './react-helpers.js';
import { useExtras, useStill } from './use-internals.js';

/**
 * The keys in force: the defaults for the game's rules, then the host's, then the player's. With no
 * game, the rules have every button.
 */
export function useBindings(store: GameStore | undefined, hostKeys: KeyMap | undefined): Bindings {
  const keys = useByValue(hostKeys);
  const rules = useStill(store, (state) => state.rules);
  const playerKeys = useExtras(store, ({ preferences }) => preferences.keys);
  return useMemo(
    () => resolveKeys((button) => !store || !rules || hasButton(store, button), keys, playerKeys),
    [store, rules, keys, playerKeys],
  );
}
