import { HOLD, LEFT, RIGHT, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../deal.js';
import { linePoints, lockPiece, sweepRows } from '../lock.js';
import { shift, turn } from '../moves.js';
import type { Play } from '../play.js';
import type { Cell } from '../types.js';
import type { Driver, RuleSet } from './rule-set.js';
import { turnsAbout } from './shapes.js';
import { createShiftRepeat } from './shift-repeat.js';
import { createStepGravity } from './step-gravity.js';

/** Each piece as four cell numbers in a strip 2 wide and 4 tall. It turns about the second. */
const FIGURES = ['1357', '3576', '2357', '2345', '2457', '3547', '3546'];
const REPEAT = { das: 8, arr: 2 };

function drive(play: Play): Driver {
  const gravity = createStepGravity(play);
  const repeat = createShiftRepeat(play, () => REPEAT);

  return {
    start: () => dealNext(play),
    press(bit) {
      if (bit & (LEFT | RIGHT)) shift(play, repeat.press(bit));
      if (bit === ROTATE_CW) turn(play, 1);
      if (bit === HOLD) swapHold(play);
    },
    wait: () => (play.held & SOFT_DROP ? 1 : repeat.limit(gravity.wait())),
    advance(ticks) {
      const direction = repeat.charge(ticks);
      if (direction) {
        shift(play, direction);
        repeat.fired();
      }
      if (gravity.advance(ticks, !!(play.held & SOFT_DROP)) !== 'landed') return;
      if (!lockPiece(play, ({ lines }) => linePoints(play, lines))) return;
      const lockedAboveTop = play.field.top < 0;
      sweepRows(play);
      if (!lockedAboveTop || topOut(play)) dealNext(play);
    },
  };
}

/** The C++ WinAPI tutorial game. */
export const winapiRules: RuleSet = {
  defaults: {
    width: 10,
    height: 20,
    previews: 1,
    hold: false,
    ghost: false,
    randomizer: 'uniform',
    gravity: [20],
    lockDelay: 0,
    lineScores: [100, 200, 300, 400],
  },
  tickRate: 30,
  firstLevel: 1,
  lastLevel: 1,
  buttons: LEFT | RIGHT | SOFT_DROP | ROTATE_CW,
  shapes: FIGURES.map((figure) => {
    const cells = [...figure].map((number): Cell => [+number % 2, +number >> 1]);
    return turnsAbout(cells, cells[1], [0, 0]);
  }),
  spawnsLeft: true,
  drive,
};
