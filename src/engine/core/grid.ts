import type { Cell } from '../types.js';

// A position on the field is one number: x + ROW * y from ORIGIN. Rows are wider than the
// widest field, and the spare columns are wall, so a collision test needs no bounds checks.

/** The distance from a position to the one below it. */
export const ROW = 64;

/** Free rows above the visible ones. */
export const HIDDEN_ROWS = 20;

/** Rows of wall above and below the field: more than any kick can cross. */
export const MARGIN_ROWS = 6;

/** The position of the top left visible cell. */
export const ORIGIN = (MARGIN_ROWS + HIDDEN_ROWS) * ROW;

/** The most cells that a piece is wide or high. */
export const MAX_SHAPE_SIZE = 5;

/** The width of the field for which a rule set places its shapes. */
export const USUAL_WIDTH = 10;

/** A piece's cells, as distances from a piece's position. */
export type Shape = readonly number[];

/** The offsets of a rotation that has no kicks. */
export const IN_PLACE: readonly number[] = [0];

/** The distance that moves a position by `[x, y]`. */
export const offsetOf = ([x, y]: Cell): number => x + y * ROW;

/** The row of a position, negative above the top. */
export const rowOf = (position: number): number => (position - ORIGIN) >> 6;

/** The cells of a shape at a position. */
export const cellsOf = (shape: Shape, position: number): Cell[] =>
  shape.map((offset) => [(position + offset) % ROW, rowOf(position + offset)]);

/** The lowest row that a shape at a position reaches. */
export function bottomOf(shape: Shape, position: number): number {
  let lowest = shape[0];
  for (let index = 1; index < shape.length; index++) lowest = Math.max(lowest, shape[index]);
  return rowOf(position + lowest);
}
