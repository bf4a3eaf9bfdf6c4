// When a bot acts. All times are in ticks.
import { ticksPerRow } from '../engine/core/game-data.js';
import type { PlayerView } from '../engine/internals.js';
import { stackHeight } from '../engine/options/notation.js';
import type { GameState } from '../engine/types.js';

/** Thinking is spread over this share of a piece's time, but over no more than so many ticks. */
const THINKING_SHARE = 0.6;
const MAX_THINKING_TICKS = 14;
/** A piece is near the stack with no more than this many empty rows under it. */
const SAFE_ROWS = 4;

/**
 * The tick on which a new piece should lock. Time that was won or lost on the last carries over, up to one
 * piece's worth, so that the pace holds on average.
 */
export function nextDueTick(lastDue: number, { ticks, stats }: GameState, ticksPerPiece: number): number {
  const earliest = stats.pieces ? ticks - ticksPerPiece / 2 : ticks;
  return Math.min(Math.max(lastDue, earliest), ticks + ticksPerPiece) + ticksPerPiece;
}

/** How many of a choice's `maxSteps` to take on one tick. */
export function thinkingSteps(maxSteps: number, ticksPerPiece: number, isFirstTick: boolean): number {
  const ticks = Math.min(ticksPerPiece * THINKING_SHARE, MAX_THINKING_TICKS);
  // The first step finds every placement, which is a tick's work by itself.
  return isFirstTick && ticks > 2 ? 1 : maxSteps / Math.max(ticks, 1);
}

/** The empty rows between the falling piece and the top of the stack. */
export const rowsAboveStack = ({ board, piece }: GameState): number =>
  board.length - stackHeight(board) - 1 - Math.max(...(piece?.cells ?? []).map(([, y]) => y));

/** Whether gravity brings the falling piece near the stack within so many ticks. */
export const nearsStack = (state: GameState, game: PlayerView, ticks: number): boolean =>
  (rowsAboveStack(state) - SAFE_ROWS) * ticksPerRow(game) <= ticks;

/** Whether the falling piece rests on something, so that its lock delay is running. */
export const isOnGround = ({ board, piece }: GameState): boolean =>
  !!piece?.cells.some(([x, y]) => y + 1 === board.length || (y + 1 >= 0 && board[y + 1][x] !== '.'));
