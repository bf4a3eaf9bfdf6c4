import { garbageRow } from '../core/field.js';
import { createRandom, roll } from '../random.js';

/** The rows that `dig` starts on: one hole each, never in the column of the row below. */
export function digRows(count: number, width: number, seed: number | string): string[] {
  // A stream of its own, so that a seed gives the same pieces in every mode.
  const random = createRandom(`${seed} garbage`);
  let hole = roll(random, width);
  return Array.from({ length: count }, () => {
    hole = (hole + 1 + roll(random, width - 1)) % width;
    return garbageRow(width, hole);
  });
}
