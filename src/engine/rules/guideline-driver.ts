import { HARD_DROP, HOLD, LEFT, quartersOf, RIGHT, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../core/deal.js';
import { landingOf } from '../core/field.js';
import { bottomOf, ROW } from '../core/grid.js';
import { lockPiece, sweepRows } from '../core/lock.js';
import { isGrounded, moveDown, shift, turn } from '../core/moves.js';
import { ticksPerRow, type GameData } from '../core/game-data.js';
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

type State = GameData<GuidelineTimers>;

const fallRate = (game: State): number =>
  TICK_PARTS * (game.buttonsDown & SOFT_DROP ? game.handling.softDropFactor : 1);

/** Lets the piece down by up to `limit` rows, and returns how far it went. */
function drop(game: State, limit: number): number {
  const { timers, spot: from } = game;
  if (limit === ALL_ROWS) game.spot = landingOf(game.field, game.shape, from);
  else {
    let left = limit;
    while (left > 0 && moveDown(game)) left--;
  }
  const rows = (game.spot - from) / ROW;
  timers.grounded = limit === ALL_ROWS || isGrounded(game);
  if (rows > 0) timers.lastMove = 'other';
  const bottom = bottomOf(game.shape, game.spot);
  if (bottom > timers.lowestRow) {
    timers.lowestRow = bottom;
    timers.groundTicks = 0;
    timers.resets = 0;
  }
  return rows;
}

/** Lets the piece down by `rows`, or to the floor where gravity is instant. */
const settle = (game: State, rows: number): number => drop(game, game.timers.rowCost ? rows : ALL_ROWS);

function enter(game: State): void {
  if (!game.falling) return;
  const { timers } = game;
  timers.rowCost = Math.round(ticksPerRow(game) * TICK_PARTS);
  timers.fallProgress = 0;
  timers.lowestRow = -ALL_ROWS;
  timers.lastMove = 'other';
  settle(game, 1);
}

function spawn(game: State): void {
  dealNext(game);
  enter(game);
}

function noteMove(game: State, move: GuidelineTimers['lastMove']): void {
  const { timers } = game;
  timers.lastMove = move;
  if (timers.grounded) {
    timers.groundTicks = 0;
    timers.resets++;
  }
  settle(game, 0);
}

function slide(game: State, direction: number): boolean {
  const slid = shift(game, direction);
  if (slid) noteMove(game, 'other');
  return slid;
}

function rotate(game: State, bit: number): void {
  const quarters = quartersOf(bit);
  const kick = turn(game, quarters);
  if (kick >= 0) noteMove(game, kick === LAST_KICK && quarters !== 2 ? 'farKick' : 'turn');
}

function hold(game: State): void {
  if (swapHold(game)) enter(game);
}

function land(game: State): void {
  const { lastMove } = game.timers;
  const aboveTop = bottomOf(game.shape, game.spot) < 0;
  const spin = lastMove === 'other' ? 'none' : spinOf(game, lastMove === 'farKick');
  if (!lockPiece(game, guidelineScoring, spin)) return;
  if (aboveTop && !topOut(game)) return;
  if (game.clearing.length > 0) game.timers.spawnIn = CLEAR_TICKS;
  else spawn(game);
}

function waitOutClear(game: State, ticks: number): void {
  const { timers } = game;
  timers.spawnIn -= ticks;
  if (timers.spawnIn > 0) return;
  sweepRows(game);
  spawn(game);
  if (timers.keptHold && game.falling) hold(game);
  if (timers.keptTurn && game.falling) rotate(game, timers.keptTurn);
  timers.keptHold = false;
  timers.keptTurn = 0;
}

/** Lets gravity and the lock delay work for some ticks. */
export function fall(game: State, ticks: number): void {
  const { timers } = game;
  if (timers.grounded) {
    timers.fallProgress = 0;
    timers.groundTicks += ticks;
    if (timers.groundTicks >= game.setup.rules.lockDelay || timers.resets >= MAX_RESETS) land(game);
    return;
  }

  timers.fallProgress += ticks * fallRate(game);
  if (timers.fallProgress < timers.rowCost) return;
  const rows = drop(game, Math.floor(timers.fallProgress / timers.rowCost));
  timers.fallProgress %= timers.rowCost;
  if (game.buttonsDown & SOFT_DROP) game.score += rows;
}

/** Lets a held shift charge for some ticks, and repeat. */
export function repeatShift(game: State, ticks: number): void {
  const { das, arr } = game.handling;
  const direction = chargeShift(game, ticks, das);
  if (!direction || !game.falling) return;
  let slid = slide(game, direction);
  while (slid && arr === 0) slid = slide(game, direction);
  game.timers.repeatIn = arr;
}

function untilFallOrLock(game: State): number {
  const { grounded, rowCost, fallProgress, resets, groundTicks } = game.timers;
  if (!grounded) return Math.ceil((rowCost - fallProgress) / fallRate(game));
  return resets >= MAX_RESETS ? 1 : game.setup.rules.lockDelay - groundTicks;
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
  press(game, bit) {
    const { timers } = game;
    if (bit & (LEFT | RIGHT)) {
      const direction = beginShift(timers, bit, game.handling.das);
      if (!timers.spawnIn) slide(game, direction);
    } else if (timers.spawnIn) {
      if (bit === HOLD) timers.keptHold = true;
      else if (!(bit & (SOFT_DROP | HARD_DROP))) timers.keptTurn = bit;
    } else if (bit === SOFT_DROP) game.score += drop(game, 1);
    else if (bit === HARD_DROP) {
      game.score += 2 * drop(game, ALL_ROWS);
      land(game);
    } else if (bit === HOLD) hold(game);
    else rotate(game, bit);
  },
  wait: (game) => game.timers.spawnIn || Math.max(untilRepeat(game, untilFallOrLock(game)), 1),
  advance(game, ticks) {
    if (game.timers.spawnIn) waitOutClear(game, ticks);
    else fall(game, ticks);
    repeatShift(game, ticks);
  },
};
