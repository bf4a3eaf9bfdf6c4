// Every placement in a puzzle. A puzzle is only called hopeless if none has been left out.
import {
  bottomLeftOf,
  maskColumnsOf,
  PIECE_MASKS,
  stackHeightOf,
  type Bitboard,
  type PieceMask,
} from '../moves/bitboard.js';
import { forEachBitboardPlacement } from '../moves/bitboard-search.js';
import { createContext, type MoveContext } from '../moves/context.js';
import { isResting, spawnState, type Move, type PieceState } from '../moves/move.js';
import { findPlacements, placementsOf, type Placement } from '../moves/placements.js';
import { searchStates } from '../moves/search.js';
import type { Puzzle } from './puzzle.js';

/** Called for each placement, with the bottom left corner of the piece's cells. */
export type Visit = (mask: Pick<PieceMask, 'columns'>, x: number, y: number, isSpin: boolean) => void;

/** With this many free rows at the top, a piece can rotate and shift above the stack as if from far above. */
const HEADROOM = 4;
/** Unlike a bot, a person may stop a soft drop on any row. */
const MOVES: readonly Move[] = ['down', 'left', 'right', 'rotateCw', 'rotateCcw', 'rotate180'];

const hasHeadroom = ({ height }: Puzzle, board: Bitboard): boolean =>
  stackHeightOf(board) <= height - HEADROOM;

function contextOf({ game }: Puzzle, board: Bitboard): MoveContext {
  const rows = [];
  for (let y = stackHeightOf(board) - 1; y >= 0; y--)
    rows.push(Array.from(board, (column) => ((column >>> y) & 1 ? 'G' : '.')).join(''));
  return createContext(game, rows);
}

function searchPlacements(context: MoveContext, start: PieceState): Placement[] {
  // With polled buttons, what is in reach depends on timing, so only the moves that are sure to work are tried.
  if (context.ruleSet.polled) return findPlacements(context, start);
  return placementsOf(
    context,
    searchStates(context, start, MOVES).filter((state) => isResting(context, state)),
  );
}

/** Whether a kind can spawn over a board. */
export const canSpawn = (puzzle: Puzzle, board: Bitboard, kind: number): boolean =>
  hasHeadroom(puzzle, board) || !!spawnState(contextOf(puzzle, board), kind);

/**
 * Visits each placement of a kind: from `start`, or else from where it spawns. Returns whether that took the full
 * search, which is some thirty times as slow as the bitboard's.
 */
export function forEachPlacement(
  puzzle: Puzzle,
  board: Bitboard,
  kind: number,
  visit: Visit,
  start?: PieceState,
): boolean {
  if (!start && puzzle.allowsBitboardSearch && hasHeadroom(puzzle, board)) {
    forEachBitboardPlacement(
      board,
      kind,
      (rotation, x, y, spin) => visit(PIECE_MASKS[kind][rotation], x, y, spin !== 'none'),
      true,
    );
    return false;
  }
  const context = contextOf(puzzle, board);
  const from = start ?? spawnState(context, kind);
  for (const { cells, spin } of from ? searchPlacements(context, from) : []) {
    const [left, bottom] = bottomLeftOf(cells);
    // A piece that locks wholly above the top ends the game.
    if (bottom >= 0)
      visit({ columns: maskColumnsOf(cells) }, left, puzzle.height - 1 - bottom, spin !== 'none');
  }
  return true;
}
