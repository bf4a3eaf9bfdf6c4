import type { GameData } from '../../engine/core/game-data.js';
import { reuse } from '../../engine/equal.js';
import type { Setup } from '../../engine/options/setup.js';
import type { GameOverEvent, GameState, PieceType } from '../../engine/types.js';

/** The result of a game that is over. */
export interface Ending {
  readonly result: GameOverEvent;
  /** When it ended. A game that was already over when it was loaded has none, and is not ranked again. */
  readonly date?: number;
}

/** A game without what a move changes: where the piece is, and fractions of a second. Most parts read only this. */
export interface GameSummary extends Omit<GameState, 'piece' | 'ghost' | 'ticks'> {
  readonly pieceType: PieceType | null;
  /** The time played: in whole seconds while the game is playing, and exact otherwise. */
  readonly seconds: number;
  /** Another object for each game. */
  readonly setup: Setup;
  readonly ending: Ending | null;
}

/** The summary of a game and its snapshot. It is `previous` itself if nothing in it has changed. */
export function summarize(
  { setup }: GameData,
  { piece, ghost: _, ticks, ...rest }: GameState,
  ending: Ending | null,
  previous: GameSummary | undefined,
): GameSummary {
  const seconds = ticks / rest.tickRate;
  return reuse(previous, {
    ...rest,
    pieceType: piece?.type ?? null,
    seconds: rest.status === 'playing' ? Math.floor(seconds) : seconds,
    setup,
    ending,
  });
}

/** A summary without what its seed decided, for a game that only stands in until the real seed is known. */
export function withoutRandomParts(summary: GameSummary): GameSummary {
  const { next, board, mode, setup } = summary;
  return {
    ...summary,
    next: next.slice(0, setup.pieces.length),
    board: mode.type === 'dig' ? board.map((row) => '.'.repeat(row.length)) : board,
  };
}
