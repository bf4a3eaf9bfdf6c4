import { T } from '../../engine/letters.js';
import { LAST_KICK } from '../../engine/rules/guideline-scoring.js';
import type { LockEvent } from '../../engine/types.js';
import { heightOf, OUTLINES, type Columns } from './columns.js';

/** Hears of one place where a piece can lock. */
export type Visit = (turn: number, x: number, y: number, spin: LockEvent['spin']) => void;

/** Each table below has a number for each turn and x, in which bit y tells of that place. */
const STRIDE = 64;
const ROWS = (1 << 28) - 1;
/** How many of an outline's turns are quarter turns, and how many there are in all. */
const QUARTER_TURNS = 2;
const ALL_TURNS = 3;
const free = new Int32Array(4 * STRIDE);
const reached = new Int32Array(4 * STRIDE);
/** Reached, and with every move from there tried. */
const explored = new Int32Array(4 * STRIDE);
const turnedInto = new Int32Array(4 * STRIDE);
const kickedFarInto = new Int32Array(4 * STRIDE);

const raise = (bits: number, rows: number): number => (rows < 0 ? bits >>> -rows : bits << rows);

/** Notes where the piece fits, and where it gets by falling. Returns whether it fits anywhere else. */
function dropEverywhere(board: Columns, kind: number): boolean {
  let hasNooks = false;
  for (let turn = 0; turn < 4; turn++) {
    const { cells, columns } = OUTLINES[kind][turn];
    for (let x = 0; x < board.length; x++) {
      const at = turn * STRIDE + x;
      let blocked = x + columns.length > board.length ? ROWS : 0;
      for (let index = 0; index < 8 && blocked !== ROWS; index += 2)
        blocked |= board[x + cells[index]] >>> cells[index + 1];
      free[at] = ~blocked & ROWS;
      reached[at] = free[at] & (-1 << heightOf(blocked));
      explored[at] = turnedInto[at] = kickedFarInto[at] = 0;
      hasNooks ||= free[at] !== reached[at];
    }
  }
  return hasNooks;
}

function tryTurns(width: number, kind: number, turn: number, x: number, from: number, ways: number): void {
  for (let way = 0; way < ways; way++) {
    const { to, kicks } = OUTLINES[kind][turn].turns[way];
    let unturned = from;
    for (let index = 0; index < kicks.length && unturned; index += 2) {
      const toX = x + kicks[index];
      if (toX < 0 || toX >= width) continue;
      const at = to * STRIDE + toX;
      const arrived = raise(unturned, kicks[index + 1]) & free[at];
      unturned &= ~raise(arrived, -kicks[index + 1]);
      reached[at] |= arrived;
      turnedInto[at] |= arrived;
      if (index === 2 * LAST_KICK && way < QUARTER_TURNS) kickedFarInto[at] |= arrived;
    }
  }
}

/** Spreads from the places reached by falls, shifts and turns, a whole column of them at a time. */
function flood(width: number, kind: number, ways: number): void {
  for (let isSpreading = true; isSpreading;) {
    isSpreading = false;
    for (let turn = 0; turn < 4; turn++) {
      for (let x = 0; x < width; x++) {
        const at = turn * STRIDE + x;
        if (reached[at] === explored[at]) continue;
        isSpreading = true;
        while ((reached[at] >>> 1) & free[at] & ~reached[at]) reached[at] |= (reached[at] >>> 1) & free[at];
        const fresh = reached[at] & ~explored[at];
        explored[at] = reached[at];
        if (x > 0) reached[at - 1] |= fresh & free[at - 1];
        if (x < width - 1) reached[at + 1] |= fresh & free[at + 1];
        tryTurns(width, kind, turn, x, fresh, ways);
      }
    }
  }
}

const isSolid = (board: Columns, x: number, y: number): number =>
  x < 0 || x >= board.length || y < 0 ? 1 : (board[x] >>> y) & 1;

function spinAt(board: Columns, turn: number, x: number, y: number): LockEvent['spin'] {
  const at = turn * STRIDE + x;
  if (!((turnedInto[at] >>> y) & 1)) return 'none';
  const centreX = turn === 1 ? x : x + 1;
  const centreY = turn === 0 ? y : y + 1;
  // Clockwise from the top left, as the rules have them.
  const corners = [
    isSolid(board, centreX - 1, centreY + 1),
    isSolid(board, centreX + 1, centreY + 1),
    isSolid(board, centreX + 1, centreY - 1),
    isSolid(board, centreX - 1, centreY - 1),
  ];
  if (corners[0] + corners[1] + corners[2] + corners[3] < 3) return 'none';
  return (kickedFarInto[at] >>> y) & 1 || (corners[turn] && corners[(turn + 1) % 4]) ? 'full' : 'mini';
}

/** Visits each place where a piece that comes from above can lock, given all the time that it needs. Only `thoroughly` does it try half turns, and look for spins in the open. */
export function forEachPlacement(board: Columns, kind: number, visit: Visit, thoroughly = false): void {
  if (dropEverywhere(board, kind) || (thoroughly && kind === T))
    flood(board.length, kind, thoroughly ? ALL_TURNS : QUARTER_TURNS);
  for (let turn = 3; turn >= 0; turn--) {
    const { twin } = OUTLINES[kind][turn];
    for (let x = 0; x < board.length; x++) {
      const at = turn * STRIDE + x;
      if (twin !== turn) reached[twin * STRIDE + x] |= reached[at];
      for (
        let resting = twin === turn ? reached[at] & ~(free[at] << 1) : 0;
        resting;
        resting &= resting - 1
      ) {
        const y = heightOf(resting & -resting) - 1;
        visit(turn, x, y, kind === T ? spinAt(board, turn, x, y) : 'none');
      }
    }
  }
}
