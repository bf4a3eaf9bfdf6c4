import { NO_PIECE, T } from '../../../engine/piece-kinds.js';
import type { LockEvent } from '../../../engine/types.js';
import { attackOf, PERFECT_CLEAR_ROWS } from '../../../engine/modes/versus/attack-table.js';
import { MAX_RISE } from '../../../engine/modes/versus/garbage-queue.js';
import { bottomLeftOf, heightOf, isEmpty, PIECE_MASKS, place, type Bitboard } from '../../moves/bitboard.js';
import { forEachBitboardPlacement } from '../../moves/bitboard-search.js';
import { createEvaluator } from './evaluate.js';
import type { Placement } from '../../moves/placements.js';
import type { BeamStart } from './beam-start.js';
import type { Weights } from './weights.js';

/** How far a search looks, and for what. */
export interface BeamOptions {
  /** The boards that are kept at each depth, and the most pieces ahead. */
  readonly beamWidth: number;
  readonly depth: number;
  readonly weights: Weights;
}

/** A board that some moves lead to. */
interface Node extends Pick<BeamStart, 'board' | 'backToBack' | 'combo' | 'incoming'> {
  /** The piece that may be played instead of the next. */
  readonly held: number;
  /** The rows of garbage that have risen under the board. Their holes cannot be known. */
  readonly garbageRows: number;
  /** The reward for its moves, and that plus the board's own score. */
  readonly reward: number;
  readonly score: number;
  readonly first: Placement | undefined;
}

/** A board on which the next piece may not fit is worse than any other. */
const FATAL = -1000;

function rewardOf(weights: Weights, kind: number, lines: number, spin: LockEvent['spin']): number {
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

function spawnHeightOf(board: Bitboard): number {
  const middle = board.length >> 1;
  return heightOf(board[middle - 2] | board[middle - 1] | board[middle] | board[middle + 1]);
}

/**
 * Searches piece by piece, and keeps the best boards of each depth. It yields after each board that it
 * has gone on from, and returns the first moves that are left at the end, best first.
 */
export function* searchBeam(
  start: BeamStart,
  placements: readonly Placement[],
  { beamWidth, depth, weights }: BeamOptions,
): Generator<void, Placement[]> {
  const { queue, height } = start;
  const rate = createEvaluator(weights, start.board.length, height);
  const board = new Int32Array(start.board.length);
  /** Best first. */
  let kept: Node[] = [];
  let comingTs = 0;

  function keep(node: Node): void {
    const duplicate = kept.findIndex(
      (other) => other.held === node.held && other.board.every((column, x) => column === node.board[x]),
    );
    if (duplicate >= 0 && kept[duplicate].score >= node.score) return;
    if (duplicate >= 0) kept.splice(duplicate, 1);
    const below = kept.findIndex((other) => other.score < node.score);
    kept.splice(below < 0 ? kept.length : below, 0, node);
    if (kept.length > beamWidth) kept.pop();
  }

  function tryMove(
    from: Node,
    first: Placement | undefined,
    kind: number,
    held: number,
    rotation: number,
    x: number,
    y: number,
    spin: LockEvent['spin'],
  ): void {
    const lines = place(from.board, board, PIECE_MASKS[kind][rotation], x, y);
    const isDifficult = lines > 3 || spin !== 'none';
    const isPerfect = lines > 0 && from.garbageRows === 0 && isEmpty(board);
    const rows =
      lines > 0
        ? attackOf(lines, spin, isDifficult && from.backToBack, from.combo) +
          (isPerfect ? PERFECT_CLEAR_ROWS : 0)
        : 0;
    const rising = lines > 0 ? 0 : Math.min(from.incoming, MAX_RISE);
    const garbageRows = from.garbageRows + rising;
    const incoming = Math.max(from.incoming - rising - rows, 0);
    const backToBack = lines > 0 ? isDifficult : from.backToBack;

    let reward =
      from.reward +
      rows * weights.attack +
      (isPerfect ? weights.perfectClear : rewardOf(weights, kind, lines, spin));
    if (y + from.garbageRows >= height || spawnHeightOf(board) + garbageRows > height) reward += FATAL;
    const slots = Math.max(comingTs + (held === T ? 1 : 0), 1);
    const score =
      reward +
      rate(board, slots, garbageRows + incoming) +
      (backToBack ? weights.backToBack : 0) +
      (held === T ? weights.heldT : 0);
    if (kept.length === beamWidth && score <= kept[beamWidth - 1].score) return;
    const combo = lines > 0 ? from.combo + 1 : 0;
    keep({ board: board.slice(), backToBack, combo, incoming, held, garbageRows, reward, score, first });
  }

  const { backToBack, combo, incoming, held } = start;
  const root: Node = {
    board: start.board,
    backToBack,
    combo,
    incoming,
    held,
    garbageRows: 0,
    reward: 0,
    score: 0,
    first: undefined,
  };
  const countTs = (after: number): number =>
    queue.filter((kind, index) => kind === T && index > after).length;
  comingTs = countTs(0);
  for (const placement of placements) {
    const { kind, rotation, cells, spin } = placement;
    const [x, bottom] = bottomLeftOf(cells);
    tryMove(
      root,
      placement,
      kind,
      kind === queue[0] ? held : queue[0],
      rotation,
      x,
      height - 1 - bottom,
      spin,
    );
  }

  for (let index = 1; index < Math.min(depth, queue.length); index++) {
    const parents = kept;
    // There is nothing left to choose between.
    if (parents.every(({ first }) => first === parents[0].first)) break;
    kept = [];
    comingTs = countTs(index);
    for (const parent of parents) {
      yield;
      const tryPiece = (kind: number, other: number): void =>
        forEachBitboardPlacement(parent.board, kind, (rotation, x, y, spin) =>
          tryMove(parent, parent.first, kind, other, rotation, x, y, spin),
        );
      tryPiece(queue[index], parent.held);
      if (parent.held !== NO_PIECE && parent.held !== queue[index]) tryPiece(parent.held, queue[index]);
    }
    if (kept.length === 0) kept = parents;
  }
  return [...new Set(kept.map(({ first }) => first as Placement))];
}
