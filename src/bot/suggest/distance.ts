// How far a puzzle is from its goal. `HOPELESS` is a proof; any other figure only orders the search.
import { T } from '../../engine/letters.js';
import { countBits, heightOf, type Columns } from '../attack/columns.js';
import { countInRows, toSlot } from './slot.js';
import { stackOf } from './landings.js';
import { piecesLeft, type Puzzle, type Situation } from './position.js';

/** The distance of a situation from which the goal cannot be reached. */
export const HOPELESS = Infinity;

/** The fewest cells that fill so many rows. */
function cellsForRows(board: Columns, stack: number, rows: number): number {
  const gaps = countInRows(board, stack, (column) => ~column)
    .sort()
    .subarray(0, rows);
  return gaps.reduce((sum, gap) => sum + gap, (rows - gaps.length) * board.length);
}

/** Empty cells under filled ones, and steps between neighbouring columns. */
function roughnessOf(board: Columns): number {
  let roughness = 0;
  board.forEach((column, x) => {
    roughness += 2 * (heightOf(column) - countBits(column));
    if (x > 0) roughness += countBits(column ^ board[x - 1]) / 2;
  });
  return roughness;
}

/** Whether whole pieces can fill the lowest rows, where two columns that are solid between them let none cross. */
function splitsEvenly(board: Columns, rows: number): boolean {
  const solid = 2 ** rows - 1;
  let empty = 0;
  for (let x = 0; x < board.length - 1; x++) {
    empty += rows - countBits(board[x]);
    if ((board[x] | board[x + 1]) === solid && empty % 4) return false;
  }
  return true;
}

function toEmptyBoard(board: Columns, stack: number, pieces: number): number {
  const cells = board.reduce((sum, column) => sum + countBits(column), 0);
  // An empty row under the stack, as a preset board may have, need not be filled.
  const usedRows = countBits(board.reduce((all, column) => all | column, 0));
  for (let count = 1; count <= pieces; count++) {
    const rows = (cells + 4 * count) / board.length;
    if (Number.isInteger(rows) && rows >= usedRows && (usedRows < stack || splitsEvenly(board, rows)))
      return 4 * count + roughnessOf(board);
  }
  return HOPELESS;
}

/** How many pieces can be played up to and with the last T; 0 if there is none. */
function piecesUpToT(puzzle: Puzzle, situation: Situation): number {
  const lastT = puzzle.kinds.lastIndexOf(T);
  if (situation.held !== T && lastT < situation.next) return 0;
  return puzzle.hasHold ? piecesLeft(puzzle, situation) : lastT - situation.next + 1;
}

/** Roughly how many cells a situation is from the goal, or `HOPELESS`. */
export function distanceOf(puzzle: Puzzle, situation: Situation): number {
  const { board, lines } = situation;
  const { goal } = puzzle;
  const stack = stackOf(board);
  if (goal === 'perfectClear') return toEmptyBoard(board, stack, piecesLeft(puzzle, situation));

  const pieces = goal.spin ? piecesUpToT(puzzle, situation) : piecesLeft(puzzle, situation);
  const cells = cellsForRows(board, stack, goal.spin ? goal.lines : goal.lines - lines);
  if (pieces === 0 || cells > 4 * pieces) return HOPELESS;
  return goal.spin
    ? toSlot(board, stack, goal.lines) + roughnessOf(board) / 6
    : cells + roughnessOf(board) / 2;
}
