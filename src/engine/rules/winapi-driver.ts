import { HOLD, LEFT, RIGHT, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../core/deal.js';
import { linePoints, lockPiece, sweepRows, type Scoring } from '../core/lock.js';
import { shift, turn } from '../core/moves.js';
import type { Play } from '../core/play.js';
import type { Driver } from './rule-set.js';
import { beginShift, chargeShift, untilRepeat, type ShiftTimers } from './shift-repeat.js';
import { applyGravity, untilStep, type GravityTimers } from './step-gravity.js';

const DAS = 8;
const ARR = 2;

const scoring: Scoring = { points: (play, { lines }) => linePoints(play, lines) };

function land(play: Play): void {
  if (!lockPiece(play, scoring)) return;
  const lockedAboveTop = play.field.top < 0;
  sweepRows(play);
  if (!lockedAboveTop || topOut(play)) dealNext(play);
}

/** The timing of the WinAPI tutorial game. */
export const winapiDriver: Driver<GravityTimers & ShiftTimers> = {
  createTimers: () => ({ sinceStep: 0, lockIn: null, leading: 0, repeatIn: 0 }),
  start: dealNext,
  press(play, bit) {
    if (bit & (LEFT | RIGHT)) shift(play, beginShift(play.timers, bit, DAS));
    if (bit === ROTATE_CW) turn(play, 1);
    if (bit === HOLD) swapHold(play);
  },
  wait: (play) => (play.buttonsDown & SOFT_DROP ? 1 : untilRepeat(play, untilStep(play))),
  advance(play, ticks) {
    const direction = chargeShift(play, ticks, DAS);
    if (direction) {
      shift(play, direction);
      play.timers.repeatIn = ARR;
    }
    if (applyGravity(play, ticks, !!(play.buttonsDown & SOFT_DROP)) === 'landed') land(play);
  },
};
