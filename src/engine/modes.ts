import { readRows } from './field.js';
import type { Lock } from './lock.js';
import type { Play } from './play.js';
import { createRandom } from './random.js';
import type { Mode, PuzzleGoal } from './types.js';

/** What a mode asks of the core, which reads these fields and never a mode's name. */
export interface Goal {
  /** The size of the goal in its own unit, or 0 if there is none. */
  readonly total: number;
  /** How much of the goal is done after a lock that cleared rows. */
  readonly measure?: (play: Play, lock: Lock) => number;
  /** The tick on which time is up. The goal is then counted in seconds. */
  readonly lastTick?: number;
  /** The level never rises. */
  readonly steady?: true;
  /** Topping out empties the field instead of ending the game. */
  readonly endless?: true;
  /** The randomizer never takes over. */
  readonly onlyGivenPieces?: true;
  /** Rows of garbage to begin on. */
  readonly garbage?: number;
}

const linesCleared = (play: Play): number => play.lines;

const garbageLeft = (play: Play): number =>
  readRows(play.field).filter((row, y) => row.includes('G') && !play.clearing.includes(y)).length;

function puzzleGoal(goal: PuzzleGoal): Goal {
  if (goal === 'perfectClear') return { total: 1, measure: (_, lock) => +lock.perfectClear };
  const spinLines = (_: Play, { spin, lines }: Lock): number =>
    spin !== 'none' && lines >= goal.lines ? lines : 0;
  return { total: goal.lines, measure: goal.spin ? spinLines : linesCleared };
}

/** The goal of a mode. */
export function createGoal(mode: Mode, tickRate: number): Goal {
  switch (mode.type) {
    case 'marathon':
      return { total: mode.lines ?? 0, measure: linesCleared };
    case 'sprint':
      return { total: mode.lines, measure: linesCleared, steady: true };
    case 'ultra':
      return { total: mode.seconds, lastTick: Math.ceil(mode.seconds * tickRate) };
    case 'dig':
      return { total: mode.rows, measure: (play) => mode.rows - garbageLeft(play), garbage: mode.rows };
    case 'zen':
      return { total: 0, steady: true, endless: true };
    case 'puzzle':
      return { ...puzzleGoal(mode.goal), onlyGivenPieces: true };
  }
}

/** Whether a mode's result is its time, where less is better, rather than its score. */
export const isRace = ({ type }: Mode): boolean => type === 'sprint' || type === 'dig';

/** Rows with one hole each, never in the column of the row below. */
export function garbageRows(count: number, width: number, seed: number | string): string[] {
  // A stream of its own, so that a seed deals the same pieces in every mode.
  const random = createRandom(`${seed} garbage`);
  let hole = random(width);
  return Array.from({ length: count }, () => {
    hole = (hole + 1 + random(width - 1)) % width;
    return `${'G'.repeat(hole)}.`.padEnd(width, 'G');
  });
}
