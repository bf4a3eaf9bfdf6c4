// A beam search: it keeps only the most promising states of each depth, and is run again wider until it has dropped none.
import { NO_PIECE } from '../../engine/piece-kinds.js';
import { isEmpty, MAX_HEIGHT, place, stackHeightOf, type PieceMask } from '../moves/bitboard.js';
import type { PieceState } from '../moves/move.js';
import { distanceOf, HOPELESS } from './distance.js';
import { canSpawn, forEachPlacement } from './placements.js';
import { choicesOf, type Choice, type Puzzle, type PuzzleState } from './puzzle.js';

/** One lock of a solution. */
export interface Step {
  /** The state that it is played in. */
  readonly before: PuzzleState;
  readonly choice: Choice;
  readonly mask: Pick<PieceMask, 'columns'>;
  readonly x: number;
  readonly y: number;
  readonly isSpin: boolean;
}

/** What only the first piece has: it may have been moved, or have come from the hold. */
export interface FirstPiece {
  readonly canHold: boolean;
  readonly start: PieceState | undefined;
}

interface Node extends PuzzleState {
  readonly step?: Step;
  readonly distance: number;
}

/** The most placements that a search tries. Each full search of moves counts for some more, as it is slow. */
const MAX_NODES = 3_000_000;
const FULL_SEARCH_NODES = 200;
const BEAM_WIDTHS = [10, 100, 1000, 4000, 16_000];

/** A text that is the same for two states only if they play the same. */
export const keyOf = ({ kinds }: Puzzle, { board, next, held, lines }: PuzzleState): string =>
  `${board.join()} ${kinds[next]} ${next} ${held} ${lines}`;

function isWon({ goal }: Puzzle, { board, lines }: PuzzleState, cleared: number, isSpin: boolean): boolean {
  if (goal === 'perfectClear') return cleared > 0 && isEmpty(board);
  return goal.spin ? isSpin && cleared >= goal.lines : lines >= goal.lines;
}

function stepsTo(last: Step): Step[] {
  const steps = [];
  for (let step: Step | undefined = last; step; step = (step.before as Node).step) steps.unshift(step);
  return steps;
}

/** Finds the steps of a solution, yielding after each state. `'none'` is a proof that there is none. */
export function* solve(
  puzzle: Puzzle,
  root: PuzzleState,
  firstPiece: FirstPiece,
): Generator<void, Step[] | 'none' | 'unknown'> {
  let nodes = 0;
  let hasDropped: boolean;
  /** No node that is further than this can stay in the level that is being filled. */
  let cutoff = Infinity;

  /** Adds what can follow a node to `level`. Returns the step that wins, if one does. */
  function expand(before: Node, level: Node[], seen: Set<string>): Step | undefined {
    const isFirst = !before.step;
    const choices = choicesOf(puzzle, before, isFirst ? firstPiece.canHold : puzzle.hasHold);
    if (!(isFirst && firstPiece.start) && choices[0] && !canSpawn(puzzle, before.board, choices[0].kind))
      return;
    let winning: Step | undefined;
    for (const choice of choices) {
      const start = isFirst && !choice.holdsFirst ? firstPiece.start : undefined;
      const { next, held } = choice;
      const wasSlow = forEachPlacement(
        puzzle,
        before.board,
        choice.kind,
        (mask, x, y, isSpin) => {
          nodes++;
          const board = new Int32Array(puzzle.width);
          const cleared = place(before.board, board, mask, x, y);
          const step = { before, choice, mask, x, y, isSpin };
          const node = { board, next, held, lines: before.lines + cleared, step, distance: 0 };
          if (isWon(puzzle, node, cleared, isSpin)) winning ??= step;
          else if (stackHeightOf(board) > MAX_HEIGHT) hasDropped = true;
          else if (next < puzzle.kinds.length || held !== NO_PIECE) consider(node, level, seen);
        },
        start,
      );
      if (wasSlow) nodes += FULL_SEARCH_NODES;
    }
    return winning;
  }

  function consider(node: PuzzleState & { distance: number }, level: Node[], seen: Set<string>): void {
    node.distance = distanceOf(puzzle, node);
    if (node.distance === HOPELESS) return;
    if (node.distance > cutoff) return void (hasDropped = true);
    const key = keyOf(puzzle, node);
    if (!seen.has(key)) level.push(node);
    seen.add(key);
  }

  function narrow(level: Node[], beamWidth: number): void {
    level.sort((a, b) => a.distance - b.distance);
    if (level.length <= beamWidth) return;
    hasDropped = true;
    level.length = beamWidth;
    cutoff = level[beamWidth - 1].distance;
  }

  for (const beamWidth of BEAM_WIDTHS) {
    hasDropped = false;
    for (let level: Node[] = [{ ...root, distance: 0 }]; level.length > 0;) {
      const following: Node[] = [];
      const seen = new Set<string>();
      cutoff = Infinity;
      for (const node of level) {
        const winning = expand(node, following, seen);
        if (winning) return stepsTo(winning);
        if (nodes > MAX_NODES) return 'unknown';
        if (following.length > 2 * beamWidth) narrow(following, beamWidth);
        yield;
      }
      narrow(following, beamWidth);
      level = following;
    }
    // Where buttons are read once a tick, the moves that are tried are only the safe ones.
    if (!hasDropped) return puzzle.game.ruleSet.polled ? 'unknown' : 'none';
  }
  return 'unknown';
}
