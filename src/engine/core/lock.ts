import { letterOf } from '../letters.js';
import type { LockEvent, Outcome } from '../types.js';
import { hasPiecesLeft } from './deal.js';
import { fullRows, isEmptyBut, removeRows } from './field.js';
import { MEASURES } from './goal.js';
import { bottomOf, cellsOf, rowOf } from './grid.js';
import { finish, type Play } from './play.js';

/** What a lock did, before it has been scored. */
export type Lock = {
  -readonly [Key in Exclude<keyof LockEvent, 'type' | 'cells' | 'points'>]: LockEvent[Key];
};

/** How a rule set rewards a lock. */
export interface Scoring<Timers extends object = object> {
  /** The level after so many lines, where lines decide it. */
  readonly levelAt?: (startLevel: number, lines: number) => number;
  /** The points of a lock. `play.level` is still the level before it, and `level` the one after. */
  readonly points: (play: Play<Timers>, lock: Lock, level: number) => number;
}

const CLEAR_STATS = ['singles', 'doubles', 'triples', 'quads'] as const;

/** The rules' base points for a clear. Only a preset board can give more than four lines. */
export const linePoints = (play: Play, lines: number): number =>
  lines > 0 ? play.setup.rules.lineScores[Math.min(lines, 4) - 1] : 0;

/** Moves on to a higher level, unless the mode keeps its speed. */
export function raiseLevel(play: Play, level: number): void {
  if (play.goal.steady || level <= play.level) return;
  play.level = level;
  play.events?.push(['levelUp', { level }]);
}

/** Removes the full rows. */
export function sweepRows(play: Play): void {
  removeRows(play.field, play.clearing);
  play.clearing = [];
}

function settlePiece(play: Play): void {
  const { field, shape, spot } = play;
  for (let index = 0; index < 4; index++) {
    const y = rowOf(spot + shape[index]);
    if (y < 0 && play.ruleSet.cropsTop) continue;
    field.cells[spot + shape[index]] = play.kind + 1;
    field.top = Math.min(field.top, y);
  }
  field.revision++;
  play.falling = false;
  play.holdUsed = false;
}

/** Only the piece can have filled a row, except that a preset board may come with full ones. */
function findFullRows({ field, shape, spot, stats }: Play): number[] {
  if (stats.pieces === 0) return fullRows(field, field.top, field.height - 1);
  const bottom = bottomOf(shape, spot);
  return fullRows(field, Math.max(bottom - 3, field.top), bottom);
}

function count(play: Play, { lines, spin, combo, perfectClear }: Lock): void {
  const { stats } = play;
  play.lines += lines;
  play.clearStreak = lines > 0 ? play.clearStreak + 1 : 0;
  stats.pieces++;
  if (lines > 0) stats[CLEAR_STATS[Math.min(lines, 4) - 1]]++;
  if (spin !== 'none') stats.spins++;
  if (perfectClear) stats.perfectClears++;
  stats.maxCombo = Math.max(stats.maxCombo, combo);
}

function announce({ events, kind, shape, spot }: Play, lock: Lock, points: number): void {
  if (!events) return;
  const { lines, spin, combo, backToBack, perfectClear } = lock;
  const cells = cellsOf(shape, spot);
  const event = { type: letterOf(kind), cells, lines, spin, combo, backToBack, perfectClear, points };
  events.push(['lock', event]);
  if (lines > 0) events.push(['lineClear', event]);
}

/** Counts a lock towards the goal, and returns the outcome if that ends the game. */
function judge(play: Play, lock: Lock): Outcome | null {
  const { unit, total } = play.goal;
  if (unit && lock.lines > 0) play.goalDone = Math.min(MEASURES[unit](play, lock), total);
  if (total > 0 && play.goalDone === total) return 'completed';
  return hasPiecesLeft(play) ? null : 'outOfPieces';
}

/** Locks the piece and scores it, leaving full rows in `clearing`. Returns whether play goes on. */
export function lockPiece<Timers extends object>(
  play: Play<Timers>,
  { levelAt, points: pointsOf }: Scoring<Timers>,
  spin: Lock['spin'] = 'none',
): boolean {
  settlePiece(play);
  play.clearing = findFullRows(play);
  const lines = play.clearing.length;
  const lock: Lock = {
    lines,
    spin,
    combo: lines > 0 ? play.clearStreak : 0,
    backToBack: false,
    perfectClear: lines > 0 && isEmptyBut(play.field, play.clearing),
  };
  count(play, lock);

  const level = levelAt && !play.goal.steady ? levelAt(play.setup.startLevel, play.lines) : play.level;
  const points = pointsOf(play, lock, level);
  play.score += points;
  announce(play, lock, points);
  raiseLevel(play, level);

  const outcome = judge(play, lock);
  if (!outcome) return play.setup.extension?.afterLock(play, lock) ?? true;
  sweepRows(play);
  finish(play, outcome);
  return false;
}
