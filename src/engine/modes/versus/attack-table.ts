import type { Lock } from '../../core/lock.js';

const BASE_ROWS = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2], full: [0, 2, 4, 6] };
const COMBO_ROWS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/** The second attack of a lock that empties the board. */
export const PERFECT_CLEAR_ROWS = 10;

/** Attacks grow from this tick on, by their own size in every `GROWTH_TICKS`. */
const GROWTH_FROM = 10_800;
const GROWTH_TICKS = 7500;

/** The rows that a lock with lines attacks for. Only a preset board can give more lines than the table has. */
export function attackOf(lines: number, spin: Lock['spin'], backToBack: boolean, combo: number): number {
  const base = BASE_ROWS[spin][lines] ?? BASE_ROWS.none[Math.min(lines, 4)];
  return base + (backToBack ? 1 : 0) + COMBO_ROWS[Math.min(combo, COMBO_ROWS.length - 1)];
}

/** The size of an attack made on this tick. Attacks grow late in a round, so that every match ends. */
export const scaleAttack = (rows: number, ticks: number): number =>
  Math.floor((rows * (GROWTH_TICKS + Math.max(ticks - GROWTH_FROM, 0))) / GROWTH_TICKS);
