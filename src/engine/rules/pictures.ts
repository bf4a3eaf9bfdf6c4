// How a picture of a piece becomes its table of rotations.
import { cellsOf, offsetOf, ORIGIN, USUAL_WIDTH, type Shape } from '../core/grid.js';
import { cornerOf } from '../corner.js';
import type { Cell } from '../types.js';

/** A piece as it is drawn. */
export interface Picture {
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** The side of its box, which is made square to the right and down. */
  readonly size: number;
}

/** The picture in some rows, such as `['.#.', '###']`. */
export const pictureOf = (rows: readonly string[]): Picture => ({
  cells: rows.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === '.' ? [] : [[x, y]]))),
  size: Math.max(rows.length, ...rows.map((row) => row.length)),
});

/** A piece's four clockwise rotations about `pivot`, which may lie between cells, all moved by `corner`. */
export function rotationsAbout(cells: readonly Cell[], [x0, y0]: Cell, corner: Cell): Shape[] {
  return [0, 1, 2, 3].map(() => {
    // `| 0` keeps the table in small integers, which a pivot between cells would turn into floats.
    const shape = cells.map((cell) => (offsetOf(cell) + offsetOf(corner)) | 0);
    cells = cells.map(([x, y]) => [x0 - (y - y0), y0 + (x - x0)]);
    return shape;
  });
}

/** A picture's rotations about the middle of its box, whose top left corner is at `corner`. */
export const rotationsInBox = ({ cells, size }: Picture, corner: Cell): Shape[] =>
  rotationsAbout(cells, [(size - 1) / 2, (size - 1) / 2], corner);

/** The column of a box that stands in the middle of the field. */
export const middleColumnOf = ({ size }: Picture): number => Math.floor((USUAL_WIDTH - size) / 2);

/** The row of a box whose top cell is on row 0. */
export const topRowOf = ({ cells }: Picture): number => 0 - cells[0][1];

/** Cells moved so that the box around them begins at 0, 0. */
export function fromCorner(cells: readonly Cell[]): Cell[] {
  const [left, top] = cornerOf(cells);
  return cells.map(([x, y]) => [x - left, y - top]);
}

/** A text that is the same for the same cells in any order. */
export const cellsKey = (cells: readonly Cell[]): string =>
  cells
    .map(offsetOf)
    .sort((a, b) => a - b)
    .join();

/** Of a rule set's own pieces, the one that spawns with just these cells, after `normalize` has moved both. */
export const findSpawningAs = (
  pieces: readonly (readonly Shape[])[],
  cells: readonly Cell[],
  normalize = (same: readonly Cell[]) => same,
): readonly Shape[] | undefined =>
  pieces.find(([shape]) => cellsKey(normalize(cellsOf(shape, ORIGIN))) === cellsKey(normalize(cells)));
