import { useMemo } from 'react';
import { hasButton } from '../input/controls.js';
import { resolveKeys, validKeys, type Bindings, type KeyMap } from '../input/key-map.js';
import type { GameStore } from '../store/types.js';
import { useByValue } from './react-helpers.js';
import { useOverview } from './use-overview.js';

/**
 * The keys in force: the defaults for the game's rules, then the host's, then the player's. With no
 * game, the rules have every button.
 */
export function useBindings(store: GameStore | undefined, hostKeys: KeyMap | undefined): Bindings {
  const keys = useByValue(hostKeys);
  const rules = useOverview(store, (state) => state.rules);
  const playerKeys = useOverview(store, ({ settings }) => settings.keys);
  return useMemo(
    () => resolveKeys((button) => !rules || hasButton(rules, button), validKeys(keys), playerKeys),
    [rules, keys, playerKeys],
  );
}
