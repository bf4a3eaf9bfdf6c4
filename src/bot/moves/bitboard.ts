// A bitboard is one number for each column, in which bit y is the cell y rows above the floor.
import { cellsOf, ORIGIN, ROW } from '../../engine/core/grid.js';
import { SRS_KICKS, SRS_SHAPES } from '../../engine/rules/srs.js';
import type { Cell } from '../../engine/types.js';

/** A board's columns, left to right. */
export type Bitboard = Int32Array;

/** The highest board whose pieces, above it too, stay within a column's bits. */
export const MAX_HEIGHT = 24;

/** A piece in one rotation, measured from the bottom left corner of its cells. */
export interface PieceMask {
  /** Its cells in each of its columns. */
  readonly columns: readonly number[];
  /** The x and y of its four cells, one after the other. */
  readonly cells: readonly number[];
  /** The first rotation that has the same cells. */
  readonly sameAs: number;
  /** For a clockwise, a counter-clockwise and a 180° rotation: the rotation that it leads to, and each kick's x and y. */
  readonly rotations: readonly { readonly to: number; readonly kicks: readonly number[] }[];
}

/** The bottom left corner of some cells whose y grows downwards. */
export const bottomLeftOf = (cells: readonly Cell[]): Cell => [
  Math.min(...cells.map(([x]) => x)),
  Math.max(...cells.map(([, y]) => y)),
];

/** The `columns` of the mask of some cells whose y grows downwards. */
export function maskColumnsOf(cells: readonly Cell[]): number[] {
  const [left, bottom] = bottomLeftOf(cells);
  const columns: number[] = [];
  for (const [x, y] of cells) columns[x - left] = (columns[x - left] ?? 0) | (1 << (bottom - y));
  // Copied, as an array that was filled out of order is slower to read.
  return Array.from(columns);
}

function masksOf(kind: number): PieceMask[] {
  // Away from the left wall, so that no kick wraps around to another row.
  const position = ORIGIN + ROW / 2;
  const cornerAt = (rotation: number, offset: number): Cell =>
    bottomLeftOf(cellsOf(SRS_SHAPES[kind][rotation], position + offset));
  const drawn = SRS_SHAPES[kind].map((shape, rotation) => {
    const [left, bottom] = cornerAt(rotation, 0);
    const cells = cellsOf(shape, position);
    return { columns: maskColumnsOf(cells), cells: cells.flatMap(([x, y]) => [x - left, bottom - y]) };
  });

  return drawn.map(({ columns, cells }, rotation) => ({
    columns,
    cells,
    sameAs: drawn.findIndex((other) => `${other.columns}` === `${columns}`),
    rotations: [1, 3, 2].map((quarters) => {
      const to = (rotation + quarters) % 4;
      const [left, bottom] = cornerAt(rotation, 0);
      const corners = SRS_KICKS[kind][rotation][quarters].map((offset) => cornerAt(to, offset));
      return { to, kicks: corners.flatMap(([x, y]) => [x - left, bottom - y]) };
    }),
  }));
}

/** By kind and rotation. */
export const PIECE_MASKS: readonly (readonly PieceMask[])[] = SRS_SHAPES.map((_, kind) => masksOf(kind));

/** The columns of a state's board. */
export function bitboardOf(board: readonly string[]): Bitboard {
  const columns = new Int32Array(board[0].length);
  for (const row of board)
    columns.forEach((column, x) => (columns[x] = (column << 1) | (row[x] === '.' ? 0 : 1)));
  return columns;
}

/** How many rows there are up to a column's highest cell. */
export const heightOf = (column: number): number => 32 - Math.clz32(column);

/** How many rows there are up to a board's highest cell. */
export const stackHeightOf = (board: Bitboard): number =>
  heightOf(board.reduce((all, column) => all | column, 0));

/** Whether no cell is filled. */
export function isEmpty(board: Bitboard): boolean {
  for (let x = 0; x < board.length; x++) if (board[x]) return false;
  return true;
}

/** How many bits are set. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Writes a board with a piece on it and without its full rows to `into`, and returns how many those were. */
export function place(
  from: Bitboard,
  into: Bitboard,
  { columns }: Pick<PieceMask, 'columns'>,
  x: number,
  y: number,
): number {
  let full = -1;
  for (let index = 0; index < from.length; index++) {
    const column =
      index >= x && index < x + columns.length ? from[index] | (columns[index - x] << y) : from[index];
    into[index] = column;
    full &= column;
  }
  let lines = 0;
  for (; full; lines++) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let index = 0; index < into.length; index++)
      into[index] = (into[index] & below) | ((into[index] >>> 1) & ~below);
    full &= below;
  }
  return lines;
}
