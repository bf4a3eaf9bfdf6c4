// A search by breadth that keeps only the most promising situations, and is run again wider until it has dropped none.
import { NO_PIECE } from '../../engine/letters.js';
import { isEmpty, MAX_HEIGHT, place, type Outline } from '../attack/columns.js';
import type { Position } from '../search.js';
import { distanceOf, HOPELESS } from './distance.js';
import { canSpawn, forEachLanding, stackOf } from './landings.js';
import { choicesOf, type Choice, type Puzzle, type Situation } from './position.js';

/** One lock of a solution. */
export interface Step {
  /** The situation that it is played in. */
  readonly before: Situation;
  readonly choice: Choice;
  readonly outline: Pick<Outline, 'columns'>;
  readonly x: number;
  readonly y: number;
  readonly isSpin: boolean;
}

/** What only the first piece has: it may have been moved, or have come from the hold. */
export interface Opening {
  readonly canHold: boolean;
  readonly start: Position | undefined;
}

interface Node extends Situation {
  readonly step?: Step;
  readonly distance: number;
}

/** The most placements that a search tries. Each list of places that is found the slow way counts for some more. */
const MOST_NODES = 3_000_000;
const SLOW_WAY_NODES = 200;
const BREADTHS = [10, 100, 1000, 4000, 16_000];

/** A text that is the same for two situations only if they play the same. */
export const keyOf = ({ kinds }: Puzzle, { board, next, held, lines }: Situation): string =>
  `${board.join()} ${kinds[next]} ${next} ${held} ${lines}`;

function isWon({ goal }: Puzzle, { board, lines }: Situation, cleared: number, isSpin: boolean): boolean {
  if (goal === 'perfectClear') return cleared > 0 && isEmpty(board);
  return goal.spin ? isSpin && cleared >= goal.lines : lines >= goal.lines;
}

function stepsTo(last: Step): Step[] {
  const steps = [];
  for (let step: Step | undefined = last; step; step = (step.before as Node).step) steps.unshift(step);
  return steps;
}

/** Finds the steps of a solution, yielding after each situation. `'none'` is a proof that there is none. */
export function* solve(
  puzzle: Puzzle,
  root: Situation,
  opening: Opening,
): Generator<void, Step[] | 'none' | 'unknown'> {
  let nodes = 0;
  let hasDropped: boolean;
  /** No node that is further than this can stay in the level that is being filled. */
  let cutoff = Infinity;

  /** Adds what can follow a node to `level`. Returns the step that wins, if one does. */
  function expand(before: Node, level: Node[], seen: Set<string>): Step | undefined {
    const isFirst = !before.step;
    const choices = choicesOf(puzzle, before, isFirst ? opening.canHold : puzzle.hasHold);
    if (!(isFirst && opening.start) && choices[0] && !canSpawn(puzzle, before.board, choices[0].kind)) return;
    let winning: Step | undefined;
    for (const choice of choices) {
      const start = isFirst && !choice.holdsFirst ? opening.start : undefined;
      const { next, held } = choice;
      const wasSlow = forEachLanding(
        puzzle,
        before.board,
        choice.kind,
        (outline, x, y, isSpin) => {
          nodes++;
          const board = new Int32Array(puzzle.width);
          const cleared = place(before.board, board, outline, x, y);
          const step = { before, choice, outline, x, y, isSpin };
          const node = { board, next, held, lines: before.lines + cleared, step, distance: 0 };
          if (isWon(puzzle, node, cleared, isSpin)) winning ??= step;
          else if (stackOf(board) > MAX_HEIGHT) hasDropped = true;
          else if (next < puzzle.kinds.length || held !== NO_PIECE) consider(node, level, seen);
        },
        start,
      );
      if (wasSlow) nodes += SLOW_WAY_NODES;
    }
    return winning;
  }

  function consider(node: Situation & { distance: number }, level: Node[], seen: Set<string>): void {
    node.distance = distanceOf(puzzle, node);
    if (node.distance === HOPELESS) return;
    if (node.distance > cutoff) return void (hasDropped = true);
    const key = keyOf(puzzle, node);
    if (!seen.has(key)) level.push(node);
    seen.add(key);
  }

  function narrow(level: Node[], breadth: number): void {
    level.sort((a, b) => a.distance - b.distance);
    if (level.length <= breadth) return;
    hasDropped = true;
    level.length = breadth;
    cutoff = level[breadth - 1].distance;
  }

  for (const breadth of BREADTHS) {
    hasDropped = false;
    for (let level: Node[] = [{ ...root, distance: 0 }]; level.length > 0;) {
      const following: Node[] = [];
      const seen = new Set<string>();
      cutoff = Infinity;
      for (const node of level) {
        const winning = expand(node, following, seen);
        if (winning) return stepsTo(winning);
        if (nodes > MOST_NODES) return 'unknown';
        if (following.length > 2 * breadth) narrow(following, breadth);
        yield;
      }
      narrow(following, breadth);
      level = following;
    }
    // Where buttons are read once a tick, the moves that are tried are only the safe ones.
    if (!hasDropped) return puzzle.ruleSet.polled ? 'unknown' : 'none';
  }
  return 'unknown';
}
