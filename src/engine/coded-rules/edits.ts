// What a hook can do to the stack. Each edit keeps the falling piece and the rows that are being cleared in step.
import { fits, isEmptyRow, pushRow, removeRows, writeCells } from '../core/field.js';
import { cellsOf, HIDDEN_ROWS, offsetOf, ORIGIN, ROW } from '../core/grid.js';
import { cornerOf } from '../corner.js';
import { topOut } from '../core/spawn.js';
import type { CodedGame } from './timers.js';

/** The stack has left no room. An endless mode empties it, and any other ends. */
function overflow(game: CodedGame): void {
  if (game.goal.endless) topOut(game);
  else {
    game.falling = false;
    game.timers.ending ??= 'toppedOut';
  }
}

/** Moves the falling piece up until it is clear of the stack. */
export function liftPiece(game: CodedGame): void {
  while (game.falling && !fits(game.field, game.shape, game.position)) {
    if (cornerOf(cellsOf(game.shape, game.position))[1] > -HIDDEN_ROWS) game.position -= ROW;
    else overflow(game);
  }
}

function afterEdit(game: CodedGame): void {
  const { field } = game;
  while (field.top < field.height && isEmptyRow(field, field.top) && !game.clearing.includes(field.top))
    field.top++;
  game.isEdited = true;
  liftPiece(game);
}

/** Writes a letter or a dot to a cell. */
export function setCell(game: CodedGame, x: number, y: number, letter: string): void {
  writeCells(game.field, ORIGIN + offsetOf([x, y]), letter);
  game.field.top = Math.min(game.field.top, y);
  afterEdit(game);
}

/** Removes a row, and lets the stack above it down. */
export function removeRow(game: CodedGame, y: number): void {
  if (y < game.field.top) return;
  removeRows(game.field, [y]);
  game.clearing = game.clearing.filter((row) => row !== y).map((row) => (row < y ? row + 1 : row));
  afterEdit(game);
}

/** Pushes a row in at the floor. */
export function addRow(game: CodedGame, row: string): void {
  const hadRoom = pushRow(game.field, row);
  game.clearing = game.clearing.map((y) => y - 1).filter((y) => y >= -HIDDEN_ROWS);
  if (!hadRoom) overflow(game);
  afterEdit(game);
}
