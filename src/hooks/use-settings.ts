'use client';

import { useCallback } from 'react';
import { storeLinkOf } from '../store/link.js';
import { checkSettings, type PlayerSettings } from '../store/settings.js';
import type { GameStore } from '../store/types.js';
import { useStore } from './context.js';
import { useOverview } from './use-overview.js';

/**
 * What the player has set, and a function that changes some of it, or with null resets it all. A field
 * is missing until they set it.
 */
export function useSettings(
  store?: GameStore,
): [settings: PlayerSettings, change: (changes: PlayerSettings | null) => void] {
  const game = useStore('useSettings', store);
  const change = useCallback(
    (changes: PlayerSettings | null) =>
      storeLinkOf(game).changePreference(
        'settings',
        changes === null ? null : checkSettings(changes, 'settings'),
      ),
    [game],
  );
  return [useOverview(game, ({ settings }) => settings), change];
}
