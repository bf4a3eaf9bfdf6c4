import { bottomOf, HIDDEN_ROWS, MARGIN_ROWS, ORIGIN, ROW, type Shape } from './grid.js';

/** A cell holds its letter's index here: 0 is empty, and a piece's cell is its kind plus one. */
const CELL_LETTERS = '.IJLOSTZG';
const WALL = 9;

/** The settled cells. */
export interface Field {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  /** No cell is filled above this row. */
  top: number;
  /** Rises with every change, so that a snapshot knows when to read the rows again. */
  revision: number;
}

/** A field with `rows` set on its floor. */
export function createField(width: number, height: number, rows: readonly string[]): Field {
  const cells = new Uint8Array(ORIGIN + (height + MARGIN_ROWS) * ROW).fill(WALL);
  const field = { width, height, cells, top: -HIDDEN_ROWS, revision: 0 };
  emptyField(field);
  field.top -= rows.length;
  rows.forEach((row, index) => {
    for (let x = 0; x < width; x++)
      cells[ORIGIN + (field.top + index) * ROW + x] = CELL_LETTERS.indexOf(row[x]);
  });
  return field;
}

/** Removes every settled cell. */
export function emptyField(field: Field): void {
  for (; field.top < field.height; field.top++) {
    const start = ORIGIN + field.top * ROW;
    field.cells.fill(0, start, start + field.width);
  }
  field.revision++;
}

/** Whether a shape at a position is clear of the walls and the stack. */
export const fits = ({ cells }: Field, shape: Shape, position: number): boolean =>
  !(
    cells[position + shape[0]] |
    cells[position + shape[1]] |
    cells[position + shape[2]] |
    cells[position + shape[3]]
  );

/** The position where a shape comes to rest when it falls straight down. */
export function landingOf(field: Field, shape: Shape, position: number): number {
  position += Math.max(field.top - 1 - bottomOf(shape, position), 0) * ROW;
  while (fits(field, shape, position + ROW)) position += ROW;
  return position;
}

/** The full rows from `from` down to `to`, top first. */
export function fullRows({ cells, width }: Field, from: number, to: number): number[] {
  const rows = [];
  for (let y = from; y <= to; y++) {
    let x = 0;
    while (x < width && cells[ORIGIN + y * ROW + x]) x++;
    if (x === width) rows.push(y);
  }
  return rows;
}

/** Whether no cell is filled outside these rows. */
export function isEmptyBut({ cells, top, width, height }: Field, rows: readonly number[]): boolean {
  for (let y = top; y < height; y++) {
    if (rows.includes(y)) continue;
    for (let x = 0; x < width; x++) if (cells[ORIGIN + y * ROW + x]) return false;
  }
  return true;
}

/** Removes rows, given top first, and lets the stack above them down. */
export function removeRows(field: Field, rows: readonly number[]): void {
  for (const y of rows) {
    const top = ORIGIN + field.top++ * ROW;
    field.cells.copyWithin(top + ROW, top, ORIGIN + y * ROW).fill(0, top, top + field.width);
    field.revision++;
  }
}

/** The rows from `from` up to but not including `to`, as text: by default the visible ones. */
export function readRows({ cells, width, height, top }: Field, from = 0, to = height): string[] {
  const rows = Array<string>(to - from).fill('.'.repeat(width));
  const codes = Array<number>(width);
  for (let y = Math.max(top, from); y < to; y++) {
    for (let x = 0; x < width; x++) codes[x] = CELL_LETTERS.charCodeAt(cells[ORIGIN + y * ROW + x]);
    rows[y - from] = String.fromCharCode(...codes);
  }
  return rows;
}
