// A board as one number for each column, in which bit y is the cell y rows above the floor.
import { cellsOf, ORIGIN, ROW } from '../../engine/core/grid.js';
import { SRS_KICKS, SRS_SHAPES } from '../../engine/rules/srs.js';
import type { Cell } from '../../engine/types.js';

/** A board's columns, left to right. */
export type Columns = Int32Array;

/** The highest board whose pieces, above it too, stay within a column's bits. */
export const MAX_HEIGHT = 24;

/** A piece in one turn, measured from the bottom left corner of its cells. */
export interface Outline {
  /** Its cells in each of its columns. */
  readonly columns: readonly number[];
  /** The x and y of its four cells, in turn. */
  readonly cells: readonly number[];
  /** The first turn that has the same cells. */
  readonly twin: number;
  /** For a clockwise, a counter-clockwise and a half turn: the turn that it leads to, and each kick's x and y. */
  readonly turns: readonly { readonly to: number; readonly kicks: readonly number[] }[];
}

/** The bottom left corner of some cells whose y grows downwards. */
export const footOf = (cells: readonly Cell[]): Cell => [
  Math.min(...cells.map(([x]) => x)),
  Math.max(...cells.map(([, y]) => y)),
];

function outlinesOf(kind: number): Outline[] {
  // Away from the left wall, so that no kick wraps around to another row.
  const spot = ORIGIN + ROW / 2;
  const footAt = (turn: number, offset: number): Cell =>
    footOf(cellsOf(SRS_SHAPES[kind][turn], spot + offset));
  const drawn = SRS_SHAPES[kind].map((shape, turn) => {
    const [left, bottom] = footAt(turn, 0);
    const cells = cellsOf(shape, spot).map(([x, y]) => [x - left, bottom - y]);
    const columns: number[] = [];
    for (const [x, y] of cells) columns[x] = (columns[x] ?? 0) | (1 << y);
    return { columns: Array.from(columns), cells: cells.flat() };
  });

  return drawn.map(({ columns, cells }, turn) => ({
    columns,
    cells,
    twin: drawn.findIndex((other) => `${other.columns}` === `${columns}`),
    turns: [1, 3, 2].map((quarters) => {
      const to = (turn + quarters) % 4;
      const [left, bottom] = footAt(turn, 0);
      const feet = SRS_KICKS[kind][turn][quarters].map((offset) => footAt(to, offset));
      return { to, kicks: feet.flatMap(([x, y]) => [x - left, bottom - y]) };
    }),
  }));
}

/** By kind and turn. */
export const OUTLINES: readonly (readonly Outline[])[] = SRS_SHAPES.map((_, kind) => outlinesOf(kind));

/** The columns of a state's board. */
export function columnsOf(board: readonly string[]): Columns {
  const columns = new Int32Array(board[0].length);
  for (const row of board)
    columns.forEach((column, x) => (columns[x] = (column << 1) | (row[x] === '.' ? 0 : 1)));
  return columns;
}

/** How many rows there are up to a column's highest cell. */
export const heightOf = (column: number): number => 32 - Math.clz32(column);

/** Whether no cell is filled. */
export function isEmpty(board: Columns): boolean {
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
  from: Columns,
  into: Columns,
  { columns }: Pick<Outline, 'columns'>,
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
