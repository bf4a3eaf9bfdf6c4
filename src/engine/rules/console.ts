import { HOLD, LEFT, RIGHT, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold } from '../deal.js';
import { linePoints, lockPiece, raiseLevel, sweepRows } from '../lock.js';
import { moveDown, shift, turn } from '../moves.js';
import type { Play } from '../play.js';
import type { Driver, RuleSet } from './rule-set.js';
import { cellsIn, turnsAbout } from './shapes.js';
import { createStepGravity } from './step-gravity.js';

const PICTURES = [
  '..#/..#/..#/..#',
  '..#/..#/.##',
  '.#/.#/.##',
  '/.##/.##',
  '.#/.##/..#',
  '..#/.##/..#',
  '..#/.##/.#',
];
const LOCK_POINTS = 25;
const LAST_LEVEL = 12;
/** The program sleeps for 8 ticks on a clear; the ninth removes the rows. */
const CLEAR_TICKS = 9;

function drive(play: Play): Driver {
  const { speedUp, gravity: speeds } = play.setup.rules;
  const gravity = createStepGravity(play);
  let tapped = 0;
  // As if the turn key had been down before the start: held in the very first tick, it does not turn.
  let lastRead = ROTATE_CW;
  let frozenFor = 0;
  let counted = 0;

  function readButtons(): void {
    const read = play.held | tapped;
    if (read & RIGHT) shift(play, 1);
    if (read & LEFT) shift(play, -1);
    if (read & SOFT_DROP) moveDown(play);
    if (read & ~lastRead & ROTATE_CW) turn(play, 1);
    lastRead = read;
    tapped = 0;
  }

  return {
    start: () => dealNext(play),
    press(bit) {
      if (bit !== HOLD) tapped |= bit;
      else if (!frozenFor) swapHold(play);
    },
    wait: () => frozenFor || (play.held | tapped | lastRead ? 1 : gravity.wait()),
    advance(ticks) {
      if (frozenFor) {
        frozenFor -= ticks;
        if (frozenFor) return;
        sweepRows(play);
      }
      readButtons();
      const step = gravity.advance(ticks);
      const counts = speedUp === 'pieces' ? step === 'landed' : step;
      if (counts && ++counted % 10 === 0 && play.level < Math.max(LAST_LEVEL, speeds.length)) {
        raiseLevel(play, play.level + 1);
      }
      if (step === 'landed' && lockPiece(play, ({ lines }) => LOCK_POINTS + linePoints(play, lines))) {
        dealNext(play);
        if (play.clearing.length) frozenFor = CLEAR_TICKS;
      }
    },
  };
}

/** The C++ Windows-console tutorial game, as its program behaves. */
export const consoleRules: RuleSet = {
  defaults: {
    width: 10,
    height: 17,
    previews: 1,
    hold: false,
    ghost: false,
    randomizer: 'uniform',
    gravity: [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9],
    lockDelay: 0,
    lineScores: [200, 400, 800, 1600],
    speedUp: 'steps',
  },
  tickRate: 20,
  firstLevel: 1,
  lastLevel: LAST_LEVEL,
  buttons: LEFT | RIGHT | SOFT_DROP | ROTATE_CW,
  // The program's four index formulas are quarter turns of a 4 × 4 box about its centre.
  shapes: PICTURES.map((picture) => turnsAbout(cellsIn(picture), [1.5, 1.5], [5, 0])),
  polled: true,
  showsLastPiece: true,
  opening: 'T',
  drive,
};
