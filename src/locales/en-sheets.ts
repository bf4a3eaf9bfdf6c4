import { english } from './en.js';
import type { Messages, OnlineKey, TeachKey, VersusKey } from './messages.js';

/** The words of `Settings`, `HighScores`, `ReplayPlayer` and `Stats`. They load with the sheets. */
const sheetEnglish = {
  back: 'Back',
  singles: 'Singles',
  doubles: 'Doubles',
  triples: 'Triples',
  quads: 'Four lines',
  spins: 'T-spins',
  maxCombo: 'Best combo',
  keys: 'Keys',
  pressKey: 'Press a key…',
  noKey: 'No key',
  keyConflict: '{key} was the key for “{action}”, and now belongs to “{winner}”.',
  handling: 'Handling',
  das: 'Repeat delay',
  arr: 'Repeat interval',
  softDropFactor: 'Soft drop speed',
  milliseconds: '{count} ms',
  sound: 'Sound',
  patterns: 'Piece patterns',
  ghost: 'Ghost piece',
  reset: 'Reset to defaults',
  dropGuard: 'Ignore a late hard drop',
  instantDrop: 'Instant soft drop',
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  noScores: 'No scores yet',
  loading: 'Loading…',
  you: 'You',
  replay: 'Replay',
  watch: 'Watch',
  play: 'Play',
  speed: 'Speed',
  position: 'Position',
  badReplay: 'This replay cannot be played.',
};

/** The name of one of those. */
export type SheetKey = keyof typeof sheetEnglish;

/** The words of the game and of its sheets. */
export const allEnglish: Omit<Required<Messages>, VersusKey | OnlineKey | TeachKey> = Object.assign(
  {},
  english,
  sheetEnglish,
);
