import { readRows } from '../../engine/core/field.js';
import { ticksPerRow, type GameData } from '../../engine/core/game-data.js';
import { kindOf, NO_PIECE } from '../../engine/piece-kinds.js';
import type { PlayerView } from '../../engine/internals.js';
import type { GameState, PuzzleGoal } from '../../engine/types.js';
import { bitboardOf, type Bitboard } from '../moves/bitboard.js';

/** What stays the same all through a puzzle. */
export interface Puzzle {
  readonly game: PlayerView;
  readonly width: number;
  readonly height: number;
  readonly hasHold: boolean;
  /** The bitboard search knows only SRS, and needs a piece that waits in the air. */
  readonly allowsBitboardSearch: boolean;
  readonly goal: PuzzleGoal;
  /** Every piece in its queue. */
  readonly kinds: readonly number[];
}

/** A puzzle between two locks. */
export interface PuzzleState {
  readonly board: Bitboard;
  /** The index of the piece that spawns next. Past the last, the held one is played. */
  readonly next: number;
  readonly held: number;
  readonly lines: number;
}

/** A piece that can be played now, and what that leaves of the queue and the hold. */
export interface Choice extends Pick<PuzzleState, 'next' | 'held'> {
  readonly kind: number;
  readonly holdsFirst: boolean;
}

/** A game's rows, with any above the top, which a clear can bring down. Those that are clearing are gone already. */
export function rowsOf(game: PlayerView): string[] {
  const { field, clearing } = game as GameData;
  const from = Math.min(field.top, 0);
  return readRows(field, from).filter((_, index) => !clearing.includes(from + index));
}

/** The puzzle that a game plays, and where it stands. */
export function puzzleOf(state: GameState, game: PlayerView, goal: PuzzleGoal): [Puzzle, PuzzleState] {
  const { rules, hold, stats, lines } = state;
  const kinds = [...game.setup.pieces].map(kindOf);
  const { width, height } = rules;
  const rows = rowsOf(game);
  const next = stats.pieces + (hold ? 1 : 0);
  // A hold swaps the falling piece for another, which then stands in its place in the queue.
  if (state.piece) kinds[next] = game.kind;
  return [
    {
      game,
      width,
      height,
      hasHold: rules.hold,
      allowsBitboardSearch: !!game.ruleSet.modern && ticksPerRow(game) >= 1,
      goal,
      kinds,
    },
    {
      board: bitboardOf(rows.length > 0 ? rows : ['.'.repeat(width)]),
      next,
      held: hold ? kindOf(hold) : NO_PIECE,
      lines,
    },
  ];
}

/** The falling piece, and the one that a hold would bring. */
export function choicesOf({ kinds }: Puzzle, { next, held }: PuzzleState, canHold: boolean): Choice[] {
  if (next >= kinds.length)
    return held === NO_PIECE ? [] : [{ kind: held, next, held: NO_PIECE, holdsFirst: false }];
  const falling = kinds[next];
  const choices = [{ kind: falling, next: next + 1, held, holdsFirst: false }];
  if (!canHold) return choices;
  if (held !== NO_PIECE) choices.push({ kind: held, next: next + 1, held: falling, holdsFirst: true });
  else if (next + 1 < kinds.length)
    choices.push({ kind: kinds[next + 1], next: next + 2, held: falling, holdsFirst: true });
  return choices;
}

/** How many pieces are still to be played. */
export const piecesLeft = ({ kinds }: Puzzle, { next, held }: PuzzleState): number =>
  Math.max(kinds.length - next, 0) + (held === NO_PIECE ? 0 : 1);
