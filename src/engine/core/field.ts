import { bottomOf, HIDDEN_ROWS, MARGIN_ROWS, ORIGIN, ROW, type Shape } from './grid.js';

/** A cell holds 0 if it is empty, and otherwise the character code of its letter. */
const WALL = '#'.charCodeAt(0);
const DOT = '.'.charCodeAt(0);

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
  rows.forEach((row, index) => writeCells(field, ORIGIN + (field.top + index) * ROW, row));
  return field;
}

/** Writes letters and dots to the cells from a position rightwards. */
export function writeCells(field: Field, position: number, letters: string): void {
  for (let x = 0; x < letters.length; x++)
    field.cells[position + x] = letters[x] === '.' ? 0 : letters.charCodeAt(x);
  field.revision++;
}

/** Pushes a row in at the floor. Returns false if that has pushed a cell out above the hidden rows. */
export function pushRow(field: Field, row: string): boolean {
  const ceiling = ORIGIN - HIDDEN_ROWS * ROW;
  const floor = ORIGIN + (field.height - 1) * ROW;
  const hasRoom = isEmptyRow(field, -HIDDEN_ROWS);
  field.cells.copyWithin(ceiling, ceiling + ROW, floor + ROW);
  writeCells(field, floor, row);
  field.top = Math.max(field.top - 1, -HIDDEN_ROWS);
  return hasRoom;
}

/** Whether a row has no filled cell. */
export function isEmptyRow({ cells, width }: Field, y: number): boolean {
  for (let x = 0; x < width; x++) if (cells[ORIGIN + y * ROW + x]) return false;
  return true;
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
export function fits({ cells }: Field, shape: Shape, position: number): boolean {
  for (let index = 0; index < shape.length; index++) if (cells[position + shape[index]]) return false;
  return true;
}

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
export function isEmptyBut(field: Field, rows: readonly number[]): boolean {
  for (let y = field.top; y < field.height; y++) if (!rows.includes(y) && !isEmptyRow(field, y)) return false;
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
    for (let x = 0; x < width; x++) codes[x] = cells[ORIGIN + y * ROW + x] || DOT;
    rows[y - from] = String.fromCharCode(...codes);
  }
  return rows;
}

/** A row of garbage with a hole in one column. */
export const garbageRow = (width: number, hole: number): string => `${'G'.repeat(hole)}.`.padEnd(width, 'G');
