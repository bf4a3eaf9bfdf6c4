// The fast path of search.ts, for looking many pieces ahead. It knows only SRS, ignores gravity, and finds no paths.
import { T } from '../../engine/piece-kinds.js';
import { LAST_KICK } from '../../engine/rules/guideline-scoring.js';
import type { LockEvent } from '../../engine/types.js';
import { heightOf, PIECE_MASKS, type Bitboard } from './bitboard.js';

/** Called for each placement, with the bottom left corner of its cells. */
export type Visit = (rotation: number, x: number, y: number, spin: LockEvent['spin']) => void;

/** Each table below has a number for each rotation and x, in which bit y stands for the piece at that x and y. */
const TABLE_WIDTH = 64;
const ROWS = (1 << 28) - 1;
/** How many of a mask's `rotations` to try. The 180° rotation comes last. */
const WITHOUT_180 = 2;
const WITH_180 = 3;
const free = new Int32Array(4 * TABLE_WIDTH);
const reached = new Int32Array(4 * TABLE_WIDTH);
/** Reached, and with every move from there tried. */
const explored = new Int32Array(4 * TABLE_WIDTH);
const rotatedInto = new Int32Array(4 * TABLE_WIDTH);
const kickedFarInto = new Int32Array(4 * TABLE_WIDTH);

const raise = (bits: number, rows: number): number => (rows < 0 ? bits >>> -rows : bits << rows);

/** Notes where the piece fits, and where it gets by falling. Returns whether it fits anywhere else. */
function dropEverywhere(board: Bitboard, kind: number): boolean {
  let hasOverhangs = false;
  for (let rotation = 0; rotation < 4; rotation++) {
    const { cells, columns } = PIECE_MASKS[kind][rotation];
    for (let x = 0; x < board.length; x++) {
      const at = rotation * TABLE_WIDTH + x;
      let blocked = x + columns.length > board.length ? ROWS : 0;
      for (let index = 0; index < 8 && blocked !== ROWS; index += 2)
        blocked |= board[x + cells[index]] >>> cells[index + 1];
      free[at] = ~blocked & ROWS;
      reached[at] = free[at] & (-1 << heightOf(blocked));
      explored[at] = rotatedInto[at] = kickedFarInto[at] = 0;
      hasOverhangs ||= free[at] !== reached[at];
    }
  }
  return hasOverhangs;
}

function tryRotations(
  width: number,
  kind: number,
  rotation: number,
  x: number,
  from: number,
  ways: number,
): void {
  for (let way = 0; way < ways; way++) {
    const { to, kicks } = PIECE_MASKS[kind][rotation].rotations[way];
    let unrotated = from;
    for (let index = 0; index < kicks.length && unrotated; index += 2) {
      const toX = x + kicks[index];
      if (toX < 0 || toX >= width) continue;
      const at = to * TABLE_WIDTH + toX;
      const arrived = raise(unrotated, kicks[index + 1]) & free[at];
      unrotated &= ~raise(arrived, -kicks[index + 1]);
      reached[at] |= arrived;
      rotatedInto[at] |= arrived;
      if (index === 2 * LAST_KICK && way < WITHOUT_180) kickedFarInto[at] |= arrived;
    }
  }
}

/** Spreads from the places reached by falls, shifts and rotations, a whole column of them at a time. */
function flood(width: number, kind: number, ways: number): void {
  for (let isSpreading = true; isSpreading;) {
    isSpreading = false;
    for (let rotation = 0; rotation < 4; rotation++) {
      for (let x = 0; x < width; x++) {
        const at = rotation * TABLE_WIDTH + x;
        if (reached[at] === explored[at]) continue;
        isSpreading = true;
        while ((reached[at] >>> 1) & free[at] & ~reached[at]) reached[at] |= (reached[at] >>> 1) & free[at];
        const fresh = reached[at] & ~explored[at];
        explored[at] = reached[at];
        if (x > 0) reached[at - 1] |= fresh & free[at - 1];
        if (x < width - 1) reached[at + 1] |= fresh & free[at + 1];
        tryRotations(width, kind, rotation, x, fresh, ways);
      }
    }
  }
}

const isSolid = (board: Bitboard, x: number, y: number): number =>
  x < 0 || x >= board.length || y < 0 ? 1 : (board[x] >>> y) & 1;

function spinAt(board: Bitboard, rotation: number, x: number, y: number): LockEvent['spin'] {
  const at = rotation * TABLE_WIDTH + x;
  if (!((rotatedInto[at] >>> y) & 1)) return 'none';
  const centreX = rotation === 1 ? x : x + 1;
  const centreY = rotation === 0 ? y : y + 1;
  // Clockwise from the top left, as the rules have them.
  const corners = [
    isSolid(board, centreX - 1, centreY + 1),
    isSolid(board, centreX + 1, centreY + 1),
    isSolid(board, centreX + 1, centreY - 1),
    isSolid(board, centreX - 1, centreY - 1),
  ];
  if (corners[0] + corners[1] + corners[2] + corners[3] < 3) return 'none';
  return (kickedFarInto[at] >>> y) & 1 || (corners[rotation] && corners[(rotation + 1) % 4])
    ? 'full'
    : 'mini';
}

/**
 * Visits each placement of a piece that comes from above, given all the time that it needs. Only `thoroughly` does
 * it try 180° rotations, and look for T-spins where there is no overhang.
 */
export function forEachBitboardPlacement(
  board: Bitboard,
  kind: number,
  visit: Visit,
  thoroughly = false,
): void {
  if (dropEverywhere(board, kind) || (thoroughly && kind === T))
    flood(board.length, kind, thoroughly ? WITH_180 : WITHOUT_180);
  for (let rotation = 3; rotation >= 0; rotation--) {
    const { sameAs } = PIECE_MASKS[kind][rotation];
    for (let x = 0; x < board.length; x++) {
      const at = rotation * TABLE_WIDTH + x;
      if (sameAs !== rotation) reached[sameAs * TABLE_WIDTH + x] |= reached[at];
      for (
        let resting = sameAs === rotation ? reached[at] & ~(free[at] << 1) : 0;
        resting;
        resting &= resting - 1
      ) {
        const y = heightOf(resting & -resting) - 1;
        visit(rotation, x, y, kind === T ? spinAt(board, rotation, x, y) : 'none');
      }
    }
  }
}
