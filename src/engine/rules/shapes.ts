import { offsetOf, type Shape } from '../core/grid.js';
import type { Cell } from '../types.js';

/** The filled cells of a picture such as `.#./###`, whose rows are parted by slashes. */
export const parseShape = (picture: string): Cell[] =>
  picture
    .split('/')
    .flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])));

/**
 * The table of a piece's four clockwise rotations about `pivot`, which may lie between cells, all
 * moved by `corner`.
 */
export function rotationsAbout(cells: readonly Cell[], [x0, y0]: Cell, corner: Cell): Shape[] {
  return [0, 1, 2, 3].map(() => {
    // `| 0` keeps the table in small integers, which a pivot between cells would rotation to floats.
    const shape = cells.map((cell) => (offsetOf(cell) + offsetOf(corner)) | 0);
    cells = cells.map(([x, y]) => [x0 - (y - y0), y0 + (x - x0)]);
    return shape;
  });
}
