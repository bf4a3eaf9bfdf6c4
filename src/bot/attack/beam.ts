import { NO_PIECE, T } from '../../engine/letters.js';
import type { LockEvent } from '../../engine/types.js';
import { attackOf, PERFECT_CLEAR_ROWS } from '../../engine/modes/versus/attack.js';
import { MAX_RISE } from '../../engine/modes/versus/garbage.js';
import { heightOf, isEmpty, OUTLINES, place, type Columns } from './columns.js';
import { forEachPlacement } from './placements.js';
import { createRate } from './rate.js';
import type { Route, View } from './view.js';
import type { Weights } from './weights.js';

/** How far a search looks, and for what. */
export interface Style {
  /** The boards that are kept at each depth, and the most pieces ahead. */
  readonly breadth: number;
  readonly depth: number;
  readonly weights: Weights;
}

/** A board that some moves lead to. */
interface Node extends Pick<View, 'board' | 'backToBack' | 'streak' | 'incoming'> {
  /** The piece that may be played instead of the next. */
  readonly spare: number;
  /** The rows of garbage that have risen under the board. Their holes cannot be known. */
  readonly sunk: number;
  /** What its moves have earned, and that with the board's own worth. */
  readonly earned: number;
  readonly worth: number;
  readonly first: Route | undefined;
}

/** A board on which the next piece may not fit is worse than any other. */
const FATAL = -1000;

function earningsOf(weights: Weights, kind: number, lines: number, spin: LockEvent['spin']): number {
  if (lines > 0 && spin === 'mini') return weights.miniSpin;
  if (lines > 0 && spin === 'full')
    return lines === 1 ? weights.spinSingle : lines === 2 ? weights.spinDouble : weights.spinTriple;
  const waste = kind === T ? weights.wastedT : 0;
  if (lines === 0) return waste;
  return (
    waste +
    (lines === 1
      ? weights.single
      : lines === 2
        ? weights.double
        : lines === 3
          ? weights.triple
          : weights.quad)
  );
}

function spawnHeightOf(board: Columns): number {
  const middle = board.length >> 1;
  return heightOf(board[middle - 2] | board[middle - 1] | board[middle] | board[middle + 1]);
}

/**
 * Searches piece by piece, and keeps the best boards of each depth. It yields after each board that it
 * has gone on from, and returns the first moves that are left at the end, best first.
 */
export function* searchBeam(
  view: View,
  routes: readonly Route[],
  { breadth, depth, weights }: Style,
): Generator<void, Route[]> {
  const { queue, height } = view;
  const rate = createRate(weights, view.board.length, height);
  const board = new Int32Array(view.board.length);
  /** Best first. */
  let kept: Node[] = [];
  let comingTs = 0;

  function keep(node: Node): void {
    const twin = kept.findIndex(
      (other) => other.spare === node.spare && other.board.every((column, x) => column === node.board[x]),
    );
    if (twin >= 0 && kept[twin].worth >= node.worth) return;
    if (twin >= 0) kept.splice(twin, 1);
    const below = kept.findIndex((other) => other.worth < node.worth);
    kept.splice(below < 0 ? kept.length : below, 0, node);
    if (kept.length > breadth) kept.pop();
  }

  function tryMove(
    from: Node,
    first: Route | undefined,
    kind: number,
    spare: number,
    turn: number,
    x: number,
    y: number,
    spin: LockEvent['spin'],
  ): void {
    const lines = place(from.board, board, OUTLINES[kind][turn], x, y);
    const isDifficult = lines > 3 || spin !== 'none';
    const isPerfect = lines > 0 && from.sunk === 0 && isEmpty(board);
    const rows =
      lines > 0
        ? attackOf(lines, spin, isDifficult && from.backToBack, from.streak) +
          (isPerfect ? PERFECT_CLEAR_ROWS : 0)
        : 0;
    const rising = lines > 0 ? 0 : Math.min(from.incoming, MAX_RISE);
    const sunk = from.sunk + rising;
    const incoming = Math.max(from.incoming - rising - rows, 0);
    const backToBack = lines > 0 ? isDifficult : from.backToBack;

    let earned =
      from.earned +
      rows * weights.attack +
      (isPerfect ? weights.perfectClear : earningsOf(weights, kind, lines, spin));
    if (y + from.sunk >= height || spawnHeightOf(board) + sunk > height) earned += FATAL;
    const slots = Math.max(comingTs + (spare === T ? 1 : 0), 1);
    const worth =
      earned +
      rate(board, slots, sunk + incoming) +
      (backToBack ? weights.backToBack : 0) +
      (spare === T ? weights.spareT : 0);
    if (kept.length === breadth && worth <= kept[breadth - 1].worth) return;
    const streak = lines > 0 ? from.streak + 1 : 0;
    keep({ board: board.slice(), backToBack, streak, incoming, spare, sunk, earned, worth, first });
  }

  const { backToBack, streak, incoming, spare } = view;
  const root: Node = {
    board: view.board,
    backToBack,
    streak,
    incoming,
    spare,
    sunk: 0,
    earned: 0,
    worth: 0,
    first: undefined,
  };
  const countTs = (after: number): number =>
    queue.filter((kind, index) => kind === T && index > after).length;
  comingTs = countTs(0);
  for (const route of routes) {
    const { kind, turn, x, y, spin } = route;
    tryMove(root, route, kind, kind === queue[0] ? spare : queue[0], turn, x, y, spin);
  }

  for (let index = 1; index < Math.min(depth, queue.length); index++) {
    const parents = kept;
    // There is nothing left to choose between.
    if (parents.every(({ first }) => first === parents[0].first)) break;
    kept = [];
    comingTs = countTs(index);
    for (const parent of parents) {
      yield;
      const game = (kind: number, other: number): void =>
        forEachPlacement(parent.board, kind, (turn, x, y, spin) =>
          tryMove(parent, parent.first, kind, other, turn, x, y, spin),
        );
      game(queue[index], parent.spare);
      if (parent.spare !== NO_PIECE && parent.spare !== queue[index]) game(parent.spare, queue[index]);
    }
    if (kept.length === 0) kept = parents;
  }
  return [...new Set(kept.map(({ first }) => first as Route))];
}
