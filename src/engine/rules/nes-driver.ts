import { HOLD, LEFT, RIGHT, ROTATE_CCW, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../deal.js';
import { fits } from '../field.js';
import { bottomOf } from '../grid.js';
import { linePoints, lockPiece, sweepRows } from '../lock.js';
import { shift, turn } from '../moves.js';
import type { Play } from '../play.js';
import type { Driver } from './rule-set.js';
import { createStepGravity } from './step-gravity.js';

const OPENING_WAIT = 96;
const SHIFT_CHARGED = 16;
const SHIFT_RECHARGE = 10;

/** Runs one game by the NES timings. */
export function driveNes(play: Play): Driver {
  const gravity = createStepGravity(play);
  let pressed = 0;
  let shiftCount = 0;
  /** Counts the ticks of a soft drop from 1; 0 while there is none. */
  let dropCount = 0;
  let dropRows = 0;
  let clearIn = 0;
  let spawnIn = 0;

  function readShift(read: number): void {
    if (pressed & (LEFT | RIGHT)) shiftCount = 0;
    else if (read & SOFT_DROP || !(read & (LEFT | RIGHT)) || ++shiftCount < SHIFT_CHARGED) return;
    else shiftCount = SHIFT_RECHARGE;
    const asking = pressed & (LEFT | RIGHT) || read;
    if (!shift(play, asking & RIGHT ? 1 : -1)) shiftCount = SHIFT_CHARGED;
  }

  /** Whether the soft drop moves the piece in this tick. */
  function readSoftDrop(read: number): boolean {
    if (pressed & SOFT_DROP) gravity.count = Math.max(gravity.count, 0);
    if (pressed & (LEFT | RIGHT) || !(read & SOFT_DROP)) dropCount = dropRows = 0;
    else if (pressed & SOFT_DROP) [dropCount, dropRows] = [1, 0];
    else if (dropCount) return ++dropCount % 2 === 1;
    return false;
  }

  function land(): void {
    // A piece may spawn overlapping the stack and still move out; only locking there ends the game.
    if (!fits(play.field, play.shape, play.spot)) return void topOut(play);
    const rowsUp = play.field.height - 1 - bottomOf(play.shape, play.spot);
    play.score += dropRows;
    dropCount = dropRows = gravity.count = 0;
    lockPiece(play, ({ lines }, level) => linePoints(play, lines) * (level + 1));
    // Five steps, each on a tick that is divisible by 4.
    clearIn = play.clearing.length ? 20 - (play.ticks % 4) : 0;
    spawnIn = Math.min(10 + 2 * ((rowsUp + 2) >> 2), 18);
  }

  return {
    start() {
      gravity.count = -OPENING_WAIT;
      dealNext(play, true);
    },
    press(bit) {
      if (bit !== HOLD) pressed |= bit;
      else if (play.falling) swapHold(play, true);
    },
    wait: () => clearIn || spawnIn || (play.held | pressed | dropCount ? 1 : gravity.wait()),
    advance(ticks) {
      if (clearIn) {
        clearIn -= ticks;
        if (!clearIn) sweepRows(play);
      } else if (spawnIn) {
        spawnIn -= ticks;
        if (!spawnIn) dealNext(play, true);
      } else {
        const read = play.held | pressed;
        readShift(read);
        if (pressed & (ROTATE_CW | ROTATE_CCW)) turn(play, pressed & ROTATE_CW ? 1 : 3);
        const step = gravity.advance(ticks, readSoftDrop(read));
        if (step === 'fell' && dropCount) dropRows++;
        if (step === 'landed') land();
      }
      pressed = 0;
    },
  };
}
