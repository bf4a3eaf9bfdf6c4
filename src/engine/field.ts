import { HIDDEN_ROWS, MARGIN_ROWS, ORIGIN, ROW, type Shape } from './grid.js';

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
  version: number;
}

/** A field with `rows` set on its floor. */
export function createField(width: number, height: number, rows: readonly string[]): Field {
  const cells = new Uint8Array(ORIGIN + (height + MARGIN_ROWS) * ROW).fill(WALL);
  const field = { width, height, cells, top: -HIDDEN_ROWS, version: 0 };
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
  field.version++;
}

/** Whether a shape at a spot is clear of the walls and the stack. */
export const fits = ({ cells }: Field, shape: Shape, spot: number): boolean =>
  !(cells[spot + shape[0]] | cells[spot + shape[1]] | cells[spot + shape[2]] | cells[spot + shape[3]]);

/** The spot where a shape comes to rest when it falls straight down. */
export function landingOf(field: Field, shape: Shape, spot: number): number {
  while (fits(field, shape, spot + ROW)) spot += ROW;
  return spot;
}

/** How many cells of a row are filled. */
export function filledIn({ cells, width }: Field, y: number): number {
  let count = 0;
  for (let x = 0; x < width; x++) if (cells[ORIGIN + y * ROW + x]) count++;
  return count;
}

/** The full rows, top first. */
export function fullRows({ cells, top, width, height }: Field): number[] {
  const rows = [];
  for (let y = top; y < height; y++) {
    let x = 0;
    while (x < width && cells[ORIGIN + y * ROW + x]) x++;
    if (x === width) rows.push(y);
  }
  return rows;
}

/** Removes rows, given top first, and lets the stack above them down. */
export function removeRows(field: Field, rows: readonly number[]): void {
  for (const y of rows) {
    const top = ORIGIN + field.top++ * ROW;
    field.cells.copyWithin(top + ROW, top, ORIGIN + y * ROW).fill(0, top, top + field.width);
    field.version++;
  }
}

/** The visible rows as text. */
export function readRows({ cells, width, height }: Field): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += CELL_LETTERS[cells[ORIGIN + y * ROW + x]];
    return row;
  });
}
