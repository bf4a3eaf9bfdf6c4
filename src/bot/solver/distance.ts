// How far a puzzle is from its goal. `HOPELESS` is a proof; any other figure only orders the search.
import { T } from '../../engine/piece-kinds.js';
import { countBits, heightOf, stackHeightOf, type Bitboard } from '../moves/bitboard.js';
import { countInRows, distanceToSlot } from './t-slot.js';
import { piecesLeft, type Puzzle, type PuzzleState } from './puzzle.js';

/** The distance of a state from which the goal cannot be reached. */
export const HOPELESS = Infinity;

/** The fewest cells that fill so many rows. */
function cellsForRows(board: Bitboard, stack: number, rows: number): number {
  const gaps = countInRows(board, stack, (column) => ~column)
    .sort()
    .subarray(0, rows);
  return gaps.reduce((sum, gap) => sum + gap, (rows - gaps.length) * board.length);
}

/** Empty cells under filled ones, and steps between neighbouring columns. */
function roughnessOf(board: Bitboard): number {
  let roughness = 0;
  board.forEach((column, x) => {
    roughness += 2 * (heightOf(column) - countBits(column));
    if (x > 0) roughness += countBits(column ^ board[x - 1]) / 2;
  });
  return roughness;
}

/** Whether whole pieces can fill the lowest rows, where two columns that are solid between them let none cross. */
function splitsEvenly(board: Bitboard, rows: number): boolean {
  const solid = 2 ** rows - 1;
  let empty = 0;
  for (let x = 0; x < board.length - 1; x++) {
    empty += rows - countBits(board[x]);
    if ((board[x] | board[x + 1]) === solid && empty % 4) return false;
  }
  return true;
}

function toEmptyBoard(board: Bitboard, stack: number, pieces: number): number {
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
function piecesUpToT(puzzle: Puzzle, puzzleState: PuzzleState): number {
  const lastT = puzzle.kinds.lastIndexOf(T);
  if (puzzleState.held !== T && lastT < puzzleState.next) return 0;
  return puzzle.hasHold ? piecesLeft(puzzle, puzzleState) : lastT - puzzleState.next + 1;
}

/** Roughly how many cells a state is from the goal, or `HOPELESS`. */
export function distanceOf(puzzle: Puzzle, puzzleState: PuzzleState): number {
  const { board, lines } = puzzleState;
  const { goal } = puzzle;
  const stack = stackHeightOf(board);
  if (goal === 'perfectClear') return toEmptyBoard(board, stack, piecesLeft(puzzle, puzzleState));

  const pieces = goal.spin ? piecesUpToT(puzzle, puzzleState) : piecesLeft(puzzle, puzzleState);
  const cells = cellsForRows(board, stack, goal.spin ? goal.lines : goal.lines - lines);
  if (pieces === 0 || cells > 4 * pieces) return HOPELESS;
  return goal.spin
    ? distanceToSlot(board, stack, goal.lines) + roughnessOf(board) / 6
    : cells + roughnessOf(board) / 2;
}
