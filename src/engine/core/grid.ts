import type { Cell } from '../types.js';

// A place on the field is one number, a "spot": x + ROW * y from ORIGIN. Rows are wider than the
// widest field, and the spare columns are wall, so a collision test needs no bounds checks.

/** The distance from a spot to the one below it. */
export const ROW = 64;

/** Free rows above the visible ones. */
export const HIDDEN_ROWS = 20;

/** Rows of wall above and below the field: more than any kick can cross. */
export const MARGIN_ROWS = 6;

/** The spot of the top left visible cell. */
export const ORIGIN = (MARGIN_ROWS + HIDDEN_ROWS) * ROW;

/** Four cells, as distances from a piece's spot. */
export type Shape = readonly number[];

/** The offsets of a turn that has no kicks. */
export const IN_PLACE: readonly number[] = [0];

/** The distance that moves a spot by `[x, y]`. */
export const offsetOf = ([x, y]: Cell): number => x + y * ROW;

/** The row of a spot, negative above the top. */
export const rowOf = (spot: number): number => (spot - ORIGIN) >> 6;

/** The cells of a shape at a spot. */
export const cellsOf = (shape: Shape, spot: number): Cell[] =>
  shape.map((offset) => [(spot + offset) % ROW, rowOf(spot + offset)]);

/** The lowest row that a shape at a spot reaches. */
export const bottomOf = (shape: Shape, spot: number): number =>
  rowOf(spot + Math.max(shape[0], shape[1], shape[2], shape[3]));
