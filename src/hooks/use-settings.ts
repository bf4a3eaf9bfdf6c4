'use client';

import { useCallback } from 'react';
import { checkSettings, type PlayerSettings } from '../store/profile/settings.js';
import type { GameStore } from '../store/session/types.js';
import { useSeat } from '../react/use-seat.js';
import { useSelector } from '../react/use-selector.js';

/**
 * What the player has set, and a function that changes some of it, or with null resets it all. A field
 * is missing until they set it.
 */
export function useSettings(
  store?: GameStore,
): [settings: PlayerSettings, change: (changes: PlayerSettings | null) => void] {
  const { profile } = useSeat('useSettings', store).session;
  const change = useCallback(
    (changes: PlayerSettings | null) =>
      profile.change('settings', changes === null ? null : checkSettings(changes, 'settings')),
    [profile],
  );
  return [useSelector(profile, ({ settings }) => settings), change];
}
