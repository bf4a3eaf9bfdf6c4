import { HARD_DROP, HOLD, LEFT, quartersOf, RIGHT, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../core/deal.js';
import { landingOf } from '../core/field.js';
import { bottomOf, ROW } from '../core/grid.js';
import { lockPiece, sweepRows } from '../core/lock.js';
import { isGrounded, moveDown, shift, turn } from '../core/moves.js';
import { ticksPerRow, type Play } from '../core/play.js';
import { guidelineScoring, LAST_KICK, spinOf, type ScoringMemory } from './guideline-scoring.js';
import type { Driver } from './rule-set.js';
import { beginShift, chargeShift, untilRepeat, type ShiftTimers } from './shift-repeat.js';

const CLEAR_TICKS = 12;
const MAX_RESETS = 15;
/** Further than any piece can fall. */
const ALL_ROWS = 99;
/** Gravity is counted in these parts of a tick, so that its fractions are whole numbers. */
const TICK_PARTS = 10_000;

/** What the guideline's driver counts. */
export interface GuidelineTimers extends ShiftTimers, ScoringMemory {
  /** The progress that one row takes at this level; 0 for instant gravity. */
  rowCost: number;
  fallProgress: number;
  grounded: boolean;
  groundTicks: number;
  resets: number;
  lowestRow: number;
  lastMove: 'turn' | 'farKick' | 'other';
  spawnIn: number;
  /** What was pressed while rows cleared, for the next piece: a turning button's bit, and `hold`. */
  keptTurn: number;
  keptHold: boolean;
}

type State = Play<GuidelineTimers>;

const fallRate = (play: State): number =>
  TICK_PARTS * (play.buttonsDown & SOFT_DROP ? play.handling.softDropFactor : 1);

/** Lets the piece down by up to `limit` rows, and returns how far it went. */
function drop(play: State, limit: number): number {
  const { timers, spot: from } = play;
  if (limit === ALL_ROWS) play.spot = landingOf(play.field, play.shape, from);
  else {
    let left = limit;
    while (left > 0 && moveDown(play)) left--;
  }
  const rows = (play.spot - from) / ROW;
  timers.grounded = limit === ALL_ROWS || isGrounded(play);
  if (rows > 0) timers.lastMove = 'other';
  const bottom = bottomOf(play.shape, play.spot);
  if (bottom > timers.lowestRow) {
    timers.lowestRow = bottom;
    timers.groundTicks = 0;
    timers.resets = 0;
  }
  return rows;
}

/** Lets the piece down by `rows`, or to the floor where gravity is instant. */
const settle = (play: State, rows: number): number => drop(play, play.timers.rowCost ? rows : ALL_ROWS);

function enter(play: State): void {
  if (!play.falling) return;
  const { timers } = play;
  timers.rowCost = Math.round(ticksPerRow(play) * TICK_PARTS);
  timers.fallProgress = 0;
  timers.lowestRow = -ALL_ROWS;
  timers.lastMove = 'other';
  settle(play, 1);
}

function spawn(play: State): void {
  dealNext(play);
  enter(play);
}

function noteMove(play: State, move: GuidelineTimers['lastMove']): void {
  const { timers } = play;
  timers.lastMove = move;
  if (timers.grounded) {
    timers.groundTicks = 0;
    timers.resets++;
  }
  settle(play, 0);
}

function slide(play: State, direction: number): boolean {
  const slid = shift(play, direction);
  if (slid) noteMove(play, 'other');
  return slid;
}

function rotate(play: State, bit: number): void {
  const quarters = quartersOf(bit);
  const kick = turn(play, quarters);
  if (kick >= 0) noteMove(play, kick === LAST_KICK && quarters !== 2 ? 'farKick' : 'turn');
}

function hold(play: State): void {
  if (swapHold(play)) enter(play);
}

function land(play: State): void {
  const { lastMove } = play.timers;
  const aboveTop = bottomOf(play.shape, play.spot) < 0;
  const spin = lastMove === 'other' ? 'none' : spinOf(play, lastMove === 'farKick');
  if (!lockPiece(play, guidelineScoring, spin)) return;
  if (aboveTop && !topOut(play)) return;
  if (play.clearing.length > 0) play.timers.spawnIn = CLEAR_TICKS;
  else spawn(play);
}

function waitOutClear(play: State, ticks: number): void {
  const { timers } = play;
  timers.spawnIn -= ticks;
  if (timers.spawnIn > 0) return;
  sweepRows(play);
  spawn(play);
  if (timers.keptHold && play.falling) hold(play);
  if (timers.keptTurn && play.falling) rotate(play, timers.keptTurn);
  timers.keptHold = false;
  timers.keptTurn = 0;
}

/** Lets gravity and the lock delay work for some ticks. */
export function fall(play: State, ticks: number): void {
  const { timers } = play;
  if (timers.grounded) {
    timers.fallProgress = 0;
    timers.groundTicks += ticks;
    if (timers.groundTicks >= play.setup.rules.lockDelay || timers.resets >= MAX_RESETS) land(play);
    return;
  }

  timers.fallProgress += ticks * fallRate(play);
  if (timers.fallProgress < timers.rowCost) return;
  const rows = drop(play, Math.floor(timers.fallProgress / timers.rowCost));
  timers.fallProgress %= timers.rowCost;
  if (play.buttonsDown & SOFT_DROP) play.score += rows;
}

/** Lets a held shift charge for some ticks, and repeat. */
export function repeatShift(play: State, ticks: number): void {
  const { das, arr } = play.handling;
  const direction = chargeShift(play, ticks, das);
  if (!direction || !play.falling) return;
  let slid = slide(play, direction);
  while (slid && arr === 0) slid = slide(play, direction);
  play.timers.repeatIn = arr;
}

function untilFallOrLock(play: State): number {
  const { grounded, rowCost, fallProgress, resets, groundTicks } = play.timers;
  if (!grounded) return Math.ceil((rowCost - fallProgress) / fallRate(play));
  return resets >= MAX_RESETS ? 1 : play.setup.rules.lockDelay - groundTicks;
}

/** The guideline's timing. */
export const guidelineDriver: Driver<GuidelineTimers> = {
  createTimers: () => ({
    leading: 0,
    repeatIn: 0,
    lastWasDifficult: false,
    rowCost: 0,
    fallProgress: 0,
    grounded: false,
    groundTicks: 0,
    resets: 0,
    lowestRow: 0,
    lastMove: 'other',
    spawnIn: 0,
    keptTurn: 0,
    keptHold: false,
  }),
  start: spawn,
  press(play, bit) {
    const { timers } = play;
    if (bit & (LEFT | RIGHT)) {
      const direction = beginShift(timers, bit, play.handling.das);
      if (!timers.spawnIn) slide(play, direction);
    } else if (timers.spawnIn) {
      if (bit === HOLD) timers.keptHold = true;
      else if (!(bit & (SOFT_DROP | HARD_DROP))) timers.keptTurn = bit;
    } else if (bit === SOFT_DROP) play.score += drop(play, 1);
    else if (bit === HARD_DROP) {
      play.score += 2 * drop(play, ALL_ROWS);
      land(play);
    } else if (bit === HOLD) hold(play);
    else rotate(play, bit);
  },
  wait: (play) => play.timers.spawnIn || Math.max(untilRepeat(play, untilFallOrLock(play)), 1),
  advance(play, ticks) {
    if (play.timers.spawnIn) waitOutClear(play, ticks);
    else fall(play, ticks);
    repeatShift(play, ticks);
  },
};
