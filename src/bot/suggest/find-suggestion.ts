import { letterOf } from '../../engine/piece-kinds.js';
import type { PlayerView } from '../../engine/internals.js';
import { stackHeight } from '../../engine/options/notation.js';
import type { Cell, GameState, Piece, PuzzleGoal } from '../../engine/types.js';
import { MAX_HEIGHT } from '../moves/bitboard.js';
import { startState } from '../moves/move.js';
import { canAttack, chooseAttack } from '../strategies/attack/attacker.js';
import { LEVELS } from '../strategies/attack/levels.js';
import { chooseSafest } from '../strategies/survive/survivor.js';
import { forEachPlacement } from '../solver/placements.js';
import { puzzleOf, rowsOf, type Puzzle } from '../solver/puzzle.js';
import { keyOf, solve, type FirstPiece, type Step } from '../solver/solve.js';

/** Where to put a piece next. */
export type Suggestion =
  | {
      readonly status: 'found';
      /** Where it locks. While rows clear, the cells are those of the board after them. */
      readonly piece: Piece;
      /** Whether to hold first. */
      readonly hold: boolean;
      /** Whether its last move must be a rotation, for a T-spin. */
      readonly spin: boolean;
    }
  | { readonly status: 'none' | 'unknown' };

/** A search that can be paused after any of its small steps. */
export type SuggestionSearch = Generator<void, Suggestion>;

/** For the options of each game, the steps of the solutions found so far, so that following one never changes it. */
const plans = new WeakMap<object, Map<string, Step>>();

/** The cells that a step of a solution locks on. */
const cellsOfStep = ({ mask, x, y }: Step, height: number): Cell[] =>
  mask.columns.flatMap((bits, column) =>
    [3, 2, 1, 0].flatMap((row): Cell[] => ((bits >> row) & 1 ? [[x + column, height - 1 - y - row]] : [])),
  );

/** Whether the piece can still do a planned step from where the player has moved it. */
function isStillReachable(
  puzzle: Puzzle,
  { before, choice, mask, x, y, isSpin }: Step,
  { canHold, start }: FirstPiece,
): boolean {
  if (choice.holdsFirst) return canHold;
  let isReached = false;
  forEachPlacement(
    puzzle,
    before.board,
    choice.kind,
    (other, otherX, otherY, spins) => {
      isReached ||=
        otherX === x && otherY === y && `${other.columns}` === `${mask.columns}` && (spins || !isSpin);
    },
    start,
  );
  return isReached;
}

/** Notes each step under its state, and one that holds first also under the state after that hold. */
function remember(plan: Map<string, Step>, puzzle: Puzzle, steps: readonly Step[]): void {
  for (const step of steps) {
    const { before, choice } = step;
    plan.set(keyOf(puzzle, before), step);
    if (!choice.holdsFirst) continue;
    const next = choice.next - 1;
    const kinds = Object.assign([...puzzle.kinds], { [next]: choice.kind });
    const key = keyOf({ ...puzzle, kinds }, { ...before, next, held: choice.held });
    plan.set(key, { ...step, choice: { ...choice, holdsFirst: false } });
  }
}

function* suggestInPuzzle(state: GameState, game: PlayerView, goal: PuzzleGoal): SuggestionSearch {
  // The solver reckons with four cells to a piece, and with a stack that only pieces change.
  const { shapes, id } = state.rules;
  if (shapes || id || stackHeight(rowsOf(game)) > MAX_HEIGHT) return { status: 'unknown' };
  const [puzzle, puzzleState] = puzzleOf(state, game, goal);
  const firstPiece = state.piece
    ? { canHold: state.canHold, start: startState(game) }
    : { canHold: puzzle.hasHold, start: undefined };
  const plan = plans.get(game.setup) ?? new Map<string, Step>();
  plans.set(game.setup, plan);

  let step = plan.get(keyOf(puzzle, puzzleState));
  if (!step || !isStillReachable(puzzle, step, firstPiece)) {
    const steps = yield* solve(puzzle, puzzleState, firstPiece);
    if (typeof steps === 'string') return { status: steps };
    remember(plan, puzzle, steps);
    [step] = steps;
  }
  const { choice, isSpin } = step;
  const piece = { type: letterOf(choice.kind), cells: cellsOfStep(step, puzzle.height) };
  return {
    status: 'found',
    piece,
    hold: choice.holdsFirst,
    spin: isSpin && goal !== 'perfectClear' && !!goal.spin,
  };
}

/** Thinks about a game as it stands. `game` must not change meanwhile. */
export function* findSuggestion(state: GameState, game: PlayerView): SuggestionSearch {
  const { mode } = state;
  if (state.status === 'over') return { status: 'none' };
  if (mode.type === 'puzzle') return yield* suggestInPuzzle(state, game, mode.goal);
  if (!state.piece || state.clearing.length > 0) return { status: 'unknown' };

  const attacks = canAttack(game);
  const { kind, cells, hold, spin } = attacks
    ? yield* chooseAttack(state, game, LEVELS.expert)
    : chooseSafest(state, game);
  return { status: 'found', piece: { type: letterOf(kind), cells }, hold, spin: attacks && spin !== 'none' };
}
