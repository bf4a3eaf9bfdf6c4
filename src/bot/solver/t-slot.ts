import { countBits, heightOf, type Bitboard } from '../moves/bitboard.js';

/** For each rotation of a T, its cells in the three columns of its box, and how many it has in each row. From the floor up. */
const T_ROTATIONS = [
  { left: 0b010, middle: 0b110, right: 0b010, inRows: [0, 3, 1] },
  { left: 0b000, middle: 0b111, right: 0b010, inRows: [1, 2, 1] },
  { left: 0b010, middle: 0b011, right: 0b010, inRows: [1, 3, 0] },
  { left: 0b010, middle: 0b111, right: 0b000, inRows: [1, 2, 1] },
];

/** In cells: what it costs that a gap is under the stack, that a slot's middle is, and that all of a slot is. */
const COVERED = 3;
const LID = 3;
const SEAL = 6;
const NO_ROW = 99;

/** For each of the lowest rows, in how many columns `pick` has that row's bit. */
export function countInRows(
  board: Bitboard,
  rows: number,
  pick: (column: number, x: number) => number,
): Int32Array {
  const counts = new Int32Array(rows);
  for (let x = 0; x < board.length; x++) {
    for (let bits = pick(board[x], x) & ((1 << rows) - 1); bits; bits &= bits - 1)
      counts[heightOf(bits & -bits) - 1]++;
  }
  return counts;
}

const holesOf = (column: number): number => ~column & ((1 << heightOf(column)) - 1);

/** The least sum of so many of three numbers. */
function leastOf(count: number, a: number, b: number, c: number): number {
  if (count === 1) return Math.min(a, b, c);
  return a + b + c - (count === 2 ? Math.max(a, b, c) : 0);
}

/** Roughly how many cells the best slot lacks, for a T-spin that clears so many rows. */
export function distanceToSlot(board: Bitboard, stack: number, lines: number): number {
  const gaps = countInRows(board, stack + 2, (column) => ~column);
  const holes = countInRows(board, stack + 2, holesOf);
  let best = 4 * board.length;

  for (let x = 0; x < board.length; x++) {
    const columns = [board[x - 1] ?? -1, board[x], board[x + 1] ?? -1];
    const [holesLeft, holesMiddle, holesRight] = columns.map((column) => (column < 0 ? 0 : holesOf(column)));
    const lackOf = (y: number, own: number): number => {
      if (own === 0) return NO_ROW;
      const ownHoles = ((holesLeft >>> y) & 1) + ((holesMiddle >>> y) & 1) + ((holesRight >>> y) & 1);
      return gaps[y] - own + COVERED * (holes[y] - ownHoles);
    };

    // `y` is the row of the box's middle. The floor is put under each column, so that a box may reach below the board.
    for (let y = 0; y <= stack; y++) {
      if ((columns[1] >>> y) & 1) continue;
      const left = (((columns[0] << 1) | 1) >>> y) & 7;
      const middle = (((columns[1] << 1) | 1) >>> y) & 7;
      const right = (((columns[2] << 1) | 1) >>> y) & 7;
      const hasLid = columns[1] >>> y !== 0;
      const isSealed = hasLid && columns[0] >>> (y + 1) !== 0 && columns[2] >>> (y + 1) !== 0;
      const corners = Math.max(3 - countBits((left & 5) | ((right & 5) << 3)), 0);
      const shape = corners + (hasLid && lines < 3 ? LID : 0) + (isSealed ? SEAL : 0);
      for (const rotation of T_ROTATIONS) {
        if (left & rotation.left || middle & rotation.middle || right & rotation.right) continue;
        const { inRows } = rotation;
        best = Math.min(
          best,
          shape + leastOf(lines, lackOf(y - 1, inRows[0]), lackOf(y, inRows[1]), lackOf(y + 1, inRows[2])),
        );
      }
    }
  }
  return best;
}
