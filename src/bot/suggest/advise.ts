import { letterOf } from '../../engine/letters.js';
import type { PlayerView } from '../../engine/internals.js';
import { stackHeight } from '../../engine/options/notation.js';
import type { Cell, GameState, Piece, PuzzleGoal } from '../../engine/types.js';
import { MAX_HEIGHT, OUTLINES, type Outline } from '../attack/columns.js';
import { decide } from '../attack/decide.js';
import { SKILLS } from '../attack/levels.js';
import { choosePlace } from '../choose.js';
import { forEachLanding } from './landings.js';
import { puzzleOf, rowsOf, type Puzzle } from './position.js';
import { keyOf, solve, type Opening, type Step } from './solve.js';

/** Where to put a piece next. */
export type Suggestion =
  | {
      readonly status: 'found';
      /** Where it locks. While rows clear, the cells are those of the board after them. */
      readonly piece: Piece;
      /** Whether to hold first. */
      readonly hold: boolean;
      /** Whether its last move must be a turn, for a T-spin. */
      readonly spin: boolean;
    }
  | { readonly status: 'none' | 'unknown' };

/** Work that can be put down after any of its small steps. */
export type Advice = Generator<void, Suggestion>;

/** For the options of each game, the steps of the solutions found so far, so that following one never changes it. */
const plans = new WeakMap<object, Map<string, Step>>();

function pieceAt(
  kind: number,
  { columns }: Pick<Outline, 'columns'>,
  x: number,
  y: number,
  height: number,
): Piece {
  const cells = columns.flatMap((bits, column) =>
    [3, 2, 1, 0].flatMap((row): Cell[] => ((bits >> row) & 1 ? [[x + column, height - 1 - y - row]] : [])),
  );
  return { type: letterOf(kind), cells };
}

/** Whether the piece can still do a planned step from where the player has moved it. */
function isOpen(
  puzzle: Puzzle,
  { before, choice, outline, x, y, isSpin }: Step,
  { canHold, start }: Opening,
): boolean {
  if (choice.holdsFirst) return canHold;
  let isReached = false;
  forEachLanding(
    puzzle,
    before.board,
    choice.kind,
    (other, otherX, otherY, spins) => {
      isReached ||=
        otherX === x && otherY === y && `${other.columns}` === `${outline.columns}` && (spins || !isSpin);
    },
    start,
  );
  return isReached;
}

/** Notes each step under its situation, and one that holds first also under the situation after that hold. */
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

function* adviseInPuzzle(state: GameState, game: PlayerView, goal: PuzzleGoal): Advice {
  if (stackHeight(rowsOf(game)) > MAX_HEIGHT) return { status: 'unknown' };
  const [puzzle, situation] = puzzleOf(state, game, goal);
  const opening = state.piece
    ? { canHold: state.canHold, start: { turn: game.turn, spot: game.spot, ticks: 0 } }
    : { canHold: puzzle.hasHold, start: undefined };
  const plan = plans.get(game.setup) ?? new Map<string, Step>();
  plans.set(game.setup, plan);

  let step = plan.get(keyOf(puzzle, situation));
  if (!step || !isOpen(puzzle, step, opening)) {
    const steps = yield* solve(puzzle, situation, opening);
    if (typeof steps === 'string') return { status: steps };
    remember(plan, puzzle, steps);
    [step] = steps;
  }
  const { choice, outline, x, y, isSpin } = step;
  const piece = pieceAt(choice.kind, outline, x, y, puzzle.height);
  return {
    status: 'found',
    piece,
    hold: choice.holdsFirst,
    spin: isSpin && goal !== 'perfectClear' && !!goal.spin,
  };
}

/** Thinks about a game as it stands. `play` must not change meanwhile. */
export function* advise(state: GameState, game: PlayerView): Advice {
  const { mode, rules } = state;
  if (state.status === 'over') return { status: 'none' };
  if (mode.type === 'puzzle') return yield* adviseInPuzzle(state, game, mode.goal);
  if (!state.piece || state.clearing.length > 0) return { status: 'unknown' };
  if (!game.ruleSet.modern || rules.height > MAX_HEIGHT)
    return { status: 'found', ...choosePlace(state, game), spin: false };

  const route = yield* decide(state, game, SKILLS.expert);
  if (!route) return { status: 'none' };
  const { kind, turn, x, y, taps, spin } = route;
  const piece = pieceAt(kind, OUTLINES[kind][turn], x, y, rules.height);
  return { status: 'found', piece, hold: taps[0] === 'hold', spin: spin !== 'none' };
}
