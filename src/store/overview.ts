import type { Play } from '../engine/core/play.js';
import type { Setup } from '../engine/options/setup.js';
import type { Cell, GameOverEvent, GameState, Handling, PieceType } from '../engine/types.js';
import type { CoachKeys } from '../input/coach-keys.js';
import type { Seen } from '../input/devices.js';
import type { KeyMap } from '../input/key-map.js';
import type { RankedScore } from './scores.js';
import type { Preferences } from './settings.js';

/** A game without what changes on every move: where the piece is, and fractions of a second. */
export interface GameSummary extends Omit<GameState, 'piece' | 'ghost' | 'ticks'> {
  readonly pieceType: PieceType | null;
  /** The time played: in whole seconds while the game is playing, and exact otherwise. */
  readonly seconds: number;
  /** Another object for each game. */
  readonly setup: Setup;
  readonly handling: Handling;
  readonly countdown: number | null;
  /** The result of a game that is over, and when it was ranked; one that came from a replay never was. */
  readonly ending: { readonly result: GameOverEvent; readonly date?: number } | null;
}

/** The commands that a stage offers beside the game's buttons, with their keys, and the cells that a hint points at. */
export interface Coaching {
  readonly keys: CoachKeys;
  readonly hinted: readonly Cell[] | undefined;
}

/** What most parts subscribe to. A move leaves it alone, and so wakes none of them. */
export interface Overview extends GameSummary, Readonly<Preferences>, Seen {
  readonly scores: readonly RankedScore[];
  /** The `keys` of the loop on this store, for parts that stand outside it. */
  readonly loopKeys?: KeyMap;
  readonly coaching?: Coaching;
}

/** The summary of a game and its snapshot. */
export function summarize(
  state: GameState,
  { setup, handling }: Play,
  more: Pick<GameSummary, 'countdown' | 'ending'>,
): GameSummary {
  const { piece, ghost: _, ticks, ...rest } = state;
  const seconds = ticks / state.tickRate;
  return {
    ...rest,
    ...more,
    pieceType: piece?.type ?? null,
    seconds: state.status === 'playing' ? Math.floor(seconds) : seconds,
    setup,
    handling,
  };
}

/** A summary without what its seed decided, for as long as that seed only stands in for a random one. */
export function withoutChance(summary: GameSummary): GameSummary {
  const { next, board, mode, setup } = summary;
  return {
    ...summary,
    next: next.slice(0, setup.pieces.length),
    board: mode.type === 'dig' ? board.map((row) => '.'.repeat(row.length)) : board,
  };
}
