import { HOLD, LEFT, RIGHT, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold } from '../core/deal.js';
import { linePoints, lockPiece, raiseLevel, sweepRows, type Scoring } from '../core/lock.js';
import { moveDown, shift, turn } from '../core/moves.js';
import type { Play } from '../core/play.js';
import type { Driver } from './rule-set.js';
import { applyGravity, untilStep, type GravityTimers } from './step-gravity.js';

const LOCK_POINTS = 25;
/** The program sleeps for 8 ticks on a clear; the ninth removes the rows. */
const CLEAR_TICKS = 9;
const COUNTS_PER_LEVEL = 10;

interface Timers extends GravityTimers {
  /** The bits of the buttons that went down since the last read, and of those that it found. */
  tapped: number;
  lastRead: number;
  frozenFor: number;
  /** Gravity steps or pieces, as `speedUp` says. */
  speedCount: number;
}

const scoring: Scoring = { points: (play, { lines }) => LOCK_POINTS + linePoints(play, lines) };

function readButtons(play: Play<Timers>): void {
  const { timers } = play;
  const read = play.buttonsDown | timers.tapped;
  if (read & RIGHT) shift(play, 1);
  if (read & LEFT) shift(play, -1);
  if (read & SOFT_DROP) moveDown(play);
  if (read & ~timers.lastRead & ROTATE_CW) turn(play, 1);
  timers.lastRead = read;
  timers.tapped = 0;
}

function countTowardsLevel(play: Play<Timers>): void {
  const lastLevel = Math.max(play.ruleSet.lastLevel, play.setup.rules.gravity.length);
  play.timers.speedCount++;
  if (play.timers.speedCount % COUNTS_PER_LEVEL === 0 && play.level < lastLevel)
    raiseLevel(play, play.level + 1);
}

function land(play: Play<Timers>): void {
  if (!lockPiece(play, scoring)) return;
  dealNext(play);
  if (play.clearing.length > 0) play.timers.frozenFor = CLEAR_TICKS;
}

/** The timing of the console tutorial's program. */
export const consoleDriver: Driver<Timers> = {
  createTimers: () => ({
    sinceStep: 0,
    lockIn: null,
    tapped: 0,
    // As if the turn key had been down before the start: down in the very first tick, it does not turn.
    lastRead: ROTATE_CW,
    frozenFor: 0,
    speedCount: 0,
  }),
  start: dealNext,
  press(play, bit) {
    if (bit !== HOLD) play.timers.tapped |= bit;
    else if (!play.timers.frozenFor) swapHold(play);
  },
  wait(play) {
    const { frozenFor, tapped, lastRead } = play.timers;
    if (frozenFor) return frozenFor;
    return play.buttonsDown | tapped | lastRead ? 1 : untilStep(play);
  },
  advance(play, ticks) {
    const { timers } = play;
    if (timers.frozenFor) {
      timers.frozenFor -= ticks;
      if (timers.frozenFor) return;
      sweepRows(play);
    }
    readButtons(play);
    const step = applyGravity(play, ticks);
    if (!step) return;
    if (step === 'landed' || play.setup.rules.speedUp === 'steps') countTowardsLevel(play);
    if (step === 'landed') land(play);
  },
};
