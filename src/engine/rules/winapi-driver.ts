import { HOLD, LEFT, RIGHT, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../core/deal.js';
import { linePoints, lockPiece, sweepRows, type Scoring } from '../core/lock.js';
import { shift, turn } from '../core/moves.js';
import type { GameData } from '../core/game-data.js';
import type { Driver } from './rule-set.js';
import { beginShift, chargeShift, untilRepeat, type ShiftTimers } from './shift-repeat.js';
import { applyGravity, untilStep, type GravityTimers } from './step-gravity.js';

const DAS = 8;
const ARR = 2;

const scoring: Scoring = { points: (game, { lines }) => linePoints(game, lines) };

function land(game: GameData): void {
  if (!lockPiece(game, scoring)) return;
  const lockedAboveTop = game.field.top < 0;
  sweepRows(game);
  if (!lockedAboveTop || topOut(game)) dealNext(game);
}

/** The timing of the WinAPI tutorial game. */
export const winapiDriver: Driver<GravityTimers & ShiftTimers> = {
  createTimers: () => ({ sinceStep: 0, lockIn: null, leading: 0, repeatIn: 0 }),
  start: dealNext,
  press(game, bit) {
    if (bit & (LEFT | RIGHT)) shift(game, beginShift(game.timers, bit, DAS));
    if (bit === ROTATE_CW) turn(game, 1);
    if (bit === HOLD) swapHold(game);
  },
  wait: (game) => (game.buttonsDown & SOFT_DROP ? 1 : untilRepeat(game, untilStep(game))),
  advance(game, ticks) {
    const direction = chargeShift(game, ticks, DAS);
    if (direction) {
      shift(game, direction);
      game.timers.repeatIn = ARR;
    }
    if (applyGravity(game, ticks, !!(game.buttonsDown & SOFT_DROP)) === 'landed') land(game);
  },
};
