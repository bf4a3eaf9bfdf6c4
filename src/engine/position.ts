import type { GameState, PieceType } from './types.js';

/** The options that start a game from a moment of another. */
export interface Position {
  /** The visible rows, without the full ones. */
  readonly board: readonly string[];
  /** The piece in play, which spawns again, and those that follow it. */
  readonly pieces: string;
  readonly hold: PieceType | null;
}

/** The position that a snapshot shows. */
export function positionOf({ above, board, piece, next, hold }: GameState): Position {
  const standing = [...above, ...board].filter((row) => row.includes('.')).slice(-board.length);
  const empty = Array<string>(board.length - standing.length).fill('.'.repeat(board[0].length));
  return { board: [...empty, ...standing], pieces: (piece?.type ?? '') + next.join(''), hold };
}
