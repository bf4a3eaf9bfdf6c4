import { T } from '../../../engine/piece-kinds.js';
import { countBits, heightOf, PIECE_MASKS, place, type Bitboard } from '../../moves/bitboard.js';
import type { Weights } from './weights.js';

/** Cells above a hole count up to this many: more make it little harder to open. */
const MAX_COVERING = 6;
const DEEPEST_WELL = 8;
const POINTING_DOWN = 2;

/** Rates boards of one size. `slots` is how many Ts may be counted on, and `garbageRows` the rows of garbage to come under it. */
export type Evaluator = (board: Bitboard, slots: number, garbageRows: number) => number;

/** Makes an `Evaluator`. It allocates nothing, as a search calls it some 20,000 times for a piece. */
export function createEvaluator(weights: Weights, width: number, height: number): Evaluator {
  const heights = new Int32Array(width);
  const afterSpin = new Int32Array(width);
  const trial = new Int32Array(width);

  function measure(board: Bitboard): number {
    let highest = 0;
    for (let x = 0; x < width; x++) {
      heights[x] = heightOf(board[x]);
      if (heights[x] > highest) highest = heights[x];
    }
    return highest;
  }

  /** Spins a T into the first slot that is open from above, on `trial`. Returns its lines, or -1 if there is none. */
  function spinIntoSlot(board: Bitboard): number {
    for (let x = 1; x < width - 1; x++) {
      const isOpenLeft = heights[x - 1] < heights[x + 1];
      const y = heights[isOpenLeft ? x - 1 : x + 1] - 1;
      // The other side has a cell under the T's arm, and one over it.
      if (heights[x] <= y && ((board[isOpenLeft ? x + 1 : x - 1] >>> y) & 0b111) === 0b101)
        return place(board, trial, PIECE_MASKS[T][POINTING_DOWN], x - 1, y);
    }
    return -1;
  }

  function rateHoles(board: Bitboard): number {
    let score = 0;
    for (let x = 0; x < width; x++) {
      const holes = ~board[x] & ((1 << heights[x]) - 1);
      if (!holes) continue;
      const left = x > 1 ? Math.max(heights[x - 1], heights[x - 2]) : height;
      const right = x < width - 2 ? Math.max(heights[x + 1], heights[x + 2]) : height;
      const open = countBits(holes >>> Math.min(left, right));
      score += open * weights.overhang + (countBits(holes) - open) * weights.hole;
      for (let rest = holes; rest; rest &= rest - 1)
        score += Math.min(heights[x] - heightOf(rest & -rest), MAX_COVERING) * weights.covering;
    }
    return score;
  }

  function rateSurface(board: Bitboard, highest: number): number {
    let well = 0;
    for (let x = 1; x < width; x++) if (heights[x] < heights[well]) well = x;

    const wall = (1 << highest) - 1;
    let transitions = countBits(board[0] ^ wall) + countBits(board[width - 1] ^ wall) - 2 * highest;
    let fullBesideWell = -1;
    let score = 0;
    for (let x = 0, last = -1; x < width; x++) {
      if (x > 0) transitions += countBits(board[x] ^ board[x - 1]);
      score += heights[x] * weights.cell;
      if (x === well) continue;
      fullBesideWell &= board[x];
      const bump = last < 0 ? 0 : Math.abs(heights[x] - last);
      score += bump * (weights.bump + bump * weights.bumpSquared);
      last = heights[x];
    }

    const gaps = ~(fullBesideWell >>> heights[well]);
    const depth = Math.min(heightOf(gaps & -gaps) - 1, DEEPEST_WELL);
    if (well > 1 && well < width - 2) score += weights.centralWell;
    return score + depth * weights.wellDepth + transitions * weights.rowTransition;
  }

  return (start, slots, garbageRows) => {
    let board = start;
    let highest = measure(board);
    const top = highest + garbageRows;
    let score =
      Math.max(top - height / 2, 0) * weights.upperHalf +
      Math.max(top - height * 0.75, 0) * weights.upperQuarter;

    // A slot is rated by the board after its spin, where its overhang is no fault.
    for (let left = slots; left > 0; left--) {
      const lines = spinIntoSlot(board);
      if (lines < 0) break;
      score += lines === 0 ? weights.halfSlot : lines === 1 ? weights.singleSlot : weights.doubleSlot;
      if (lines < 2) break;
      afterSpin.set(trial);
      board = afterSpin;
      highest = measure(board);
    }
    return score + highest * weights.height + rateHoles(board) + rateSurface(board, highest);
  };
}
