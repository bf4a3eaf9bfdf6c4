import type { Mode, PuzzleGoal } from '../types.js';
import { readRows } from '../core/field.js';
import type { Lock } from '../core/lock.js';
import type { GameData } from '../core/game-data.js';

/** What a mode asks of the core, which reads these fields and never a mode's name. */
export interface Goal {
  /** The size of the goal in its own unit, or 0 if there is none. */
  readonly total: number;
  /** What a clear counts towards the goal. */
  readonly unit?: keyof typeof GOAL_PROGRESS;
  /** The tick on which time is up. The goal is then counted in seconds. */
  readonly lastTick?: number;
  /** The level never rises. */
  readonly fixedLevel?: true;
  /** Topping out empties the field instead of ending the game. */
  readonly endless?: true;
  /** The randomizer never takes over. */
  readonly onlyGivenPieces?: true;
  /** Rows of garbage to begin on. */
  readonly rowsToDig?: number;
}

const garbageLeft = (game: GameData): number =>
  readRows(game.field).filter((row, y) => row.includes('G') && !game.clearing.includes(y)).length;

/** For each unit, how much of the goal is done after a lock. */
export const GOAL_PROGRESS: Record<
  'lines' | 'garbageRows' | 'perfectClears' | 'linesOfOneSpin',
  (game: GameData, lock: Lock) => number
> = {
  lines: (game) => game.lines,
  garbageRows: (game) => game.goal.total - garbageLeft(game),
  perfectClears: (_, { perfectClear }) => (perfectClear ? 1 : 0),
  linesOfOneSpin: ({ goal }, { spin, lines }) => (spin !== 'none' && lines >= goal.total ? lines : 0),
};

function puzzleGoal(goal: PuzzleGoal): Goal {
  if (goal === 'perfectClear') return { total: 1, unit: 'perfectClears' };
  return { total: goal.lines, unit: goal.spin ? 'linesOfOneSpin' : 'lines' };
}

/** The goal of a mode. */
export function createGoal(mode: Mode, tickRate: number): Goal {
  switch (mode.type) {
    case 'marathon':
      return { total: mode.lines ?? 0, unit: 'lines' };
    case 'sprint':
      return { total: mode.lines, unit: 'lines', fixedLevel: true };
    case 'ultra':
      return { total: mode.seconds, lastTick: Math.ceil(mode.seconds * tickRate) };
    case 'dig':
      return { total: mode.rows, unit: 'garbageRows', rowsToDig: mode.rows };
    case 'zen':
      return { total: 0, fixedLevel: true, endless: true };
    case 'versus':
      return { total: 0, fixedLevel: true };
    case 'puzzle':
      return { ...puzzleGoal(mode.goal), onlyGivenPieces: true };
  }
}

/** Whether a mode's result is its time, where less is better, rather than its score. */
export const isRace = ({ type }: Mode): boolean => type === 'sprint' || type === 'dig';
