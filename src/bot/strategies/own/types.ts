import type { GameState, LockEvent, Piece } from '../../../engine/types.js';

/** A place where real presses can lock the piece. */
export interface BotPlacement {
  /** The piece as it would lock. */
  readonly piece: Piece;
  /** Its clockwise quarter turns from the spawn. */
  readonly turn: number;
  /** Whether the piece comes from pressing hold first. */
  readonly hold: boolean;
  readonly spin: LockEvent['spin'];
  /** How many rows it would fill. */
  readonly lines: number;
  /** The board as it would stand once those have gone. */
  readonly board: readonly string[];
}

/** What a bot of your own is asked. It is plain data, so it can be posted to a worker. */
export interface BotQuestion {
  readonly state: GameState;
  readonly placements: readonly BotPlacement[];
}

/** Picks one of the placements, or a copy of one. While a promise is pending, the piece falls. */
export type Choose = (
  question: BotQuestion,
) => BotPlacement | undefined | PromiseLike<BotPlacement | undefined>;
