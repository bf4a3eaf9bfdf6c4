import { hasPiecesLeft } from './deal.js';
import { fullRows, isEmptyBut, removeRows } from './field.js';
import { bottomOf, cellsOf, rowOf } from './grid.js';
import { letterOf } from './notation.js';
import { finish, type Play } from './play.js';
import type { LockEvent } from './types.js';

/** What a lock did, before it has been scored. */
export type Lock = {
  -readonly [Key in Exclude<keyof LockEvent, 'type' | 'cells' | 'points'>]: LockEvent[Key];
};

/** The points of a lock. `play.level` is still the level before it, and `level` the one after. */
export type Scorer = (lock: Lock, level: number) => number;

const CLEAR_STATS = ['singles', 'doubles', 'triples', 'quads'] as const;

/** The rules' base points for a clear. Only a preset board can give more than four lines. */
export const linePoints = (play: Play, lines: number): number =>
  lines && play.setup.rules.lineScores[Math.min(lines, 4) - 1];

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

function settlePiece({ field, shape, spot, kind, ruleSet }: Play): void {
  for (let index = 0; index < 4; index++) {
    const y = rowOf(spot + shape[index]);
    if (y < 0 && ruleSet.cropsTop) continue;
    field.cells[spot + shape[index]] = kind + 1;
    field.top = Math.min(field.top, y);
  }
  field.version++;
}

function count({ stats }: Play, { lines, spin, combo, perfectClear }: Lock): void {
  stats.pieces++;
  if (lines) stats[CLEAR_STATS[Math.min(lines, 4) - 1]]++;
  if (spin !== 'none') stats.spins++;
  if (perfectClear) stats.perfectClears++;
  stats.maxCombo = Math.max(stats.maxCombo, combo);
}

/** Locks the piece and scores it, leaving full rows in `clearing`. Returns whether play goes on. */
export function lockPiece(play: Play, scorer: Scorer, spin: Lock['spin'] = 'none'): boolean {
  const { goal, field } = play;
  settlePiece(play);
  play.falling = play.holdUsed = false;
  // Only the piece can have filled a row, except that a preset board may come with full ones.
  const bottom = bottomOf(play.shape, play.spot);
  play.clearing = play.stats.pieces
    ? fullRows(field, Math.max(bottom - 3, field.top), bottom)
    : fullRows(field, field.top, field.height - 1);

  const lines = play.clearing.length;
  const perfectClear = lines > 0 && isEmptyBut(field, play.clearing);
  const lock: Lock = { lines, spin, combo: lines && play.run, backToBack: false, perfectClear };
  play.run = lines && play.run + 1;
  play.lines += lines;
  const level =
    (goal.steady ? undefined : play.ruleSet.levelAt?.(play.setup.startLevel, play.lines)) ?? play.level;
  const points = scorer(lock, level);
  play.score += points;
  count(play, lock);

  if (play.events) {
    const { combo, backToBack } = lock;
    const event = {
      type: letterOf(play.kind),
      cells: cellsOf(play.shape, play.spot),
      lines,
      spin,
      combo,
      backToBack,
      perfectClear,
      points,
    };
    play.events.push(['lock', event]);
    if (lines) play.events.push(['lineClear', event]);
  }
  raiseLevel(play, level);

  if (lines && goal.measure) play.goalDone = Math.min(goal.measure(play, lock), goal.total);
  if (goal.total && play.goalDone === goal.total) finish(play, 'completed');
  else if (!hasPiecesLeft(play)) finish(play, 'outOfPieces');
  else return true;
  sweepRows(play);
  return false;
}
