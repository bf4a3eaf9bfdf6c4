import type { GameOptions } from '../engine/types.js';
import { layKeys, type KeyMap } from '../input/key-map.js';

/** What the player has chosen. Each field that is set wins over the host's prop. */
export interface PlayerSettings {
  keys?: KeyMap | undefined;
  handling?: GameOptions['handling'];
  sound?: boolean | undefined;
  patterns?: boolean | undefined;
  ghost?: boolean | undefined;
}

/** Settings with changes laid over them, down to one key or one part of the handling. Null resets them all. */
export function laySettings(settings: PlayerSettings, changes: PlayerSettings | null): PlayerSettings {
  if (!changes) return {};
  const result = { ...settings, ...changes };
  if (changes.keys) result.keys = layKeys(settings.keys ?? {}, changes.keys);
  if (changes.handling) result.handling = { ...settings.handling, ...changes.handling };
  return result;
}
