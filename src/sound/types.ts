import type { GameEvents } from '../engine/types.js';

/** A host's own sound. It all follows the player's mute, a pause and a hidden tab. */
export interface SoundOptions {
  /** The URL of a file for each event whose built-in sound should change. One that fails to load leaves the built-in one. */
  effects?: { readonly [Name in keyof GameEvents]?: string | undefined } | undefined;
  /** The URL of a file to play in a loop while the game does. */
  music?: string | undefined;
  /**
   * From 0 to 1.
   * @default 1
   */
  volume?: number | undefined;
}
