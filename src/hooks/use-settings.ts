import { storeLinkOf } from '../store/link.js';
import type { PlayerSettings } from '../store/settings.js';
import type { GameStore } from '../store/types.js';
import { useOverview } from './use-overview.js';

/** What the player has set, and a function that changes some of it. Null resets it all. */
export function useSettings(store: GameStore): [PlayerSettings, (changes: PlayerSettings | null) => void] {
  return [useOverview(store, ({ settings }) => settings), storeLinkOf(store).changeSettings];
}
