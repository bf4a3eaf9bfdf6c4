import { SOFT_DROP } from '../buttons.js';
import type { Extension } from '../options/setup.js';
import { fall, guidelineDriver, repeatShift, type GuidelineTimers } from '../rules/guideline-driver.js';
import type { Play } from '../core/play.js';
import type { Driver } from '../rules/rule-set.js';
import { untilRepeat } from '../rules/shift-repeat.js';

/** The gravity of a practice game. Only a held soft drop feels it, so that is as quick on every level. */
export const PRACTICE_GRAVITY: readonly number[] = [60];

/** Nothing happens by itself, but a clock needs a tick to wake on. */
const IDLE_TICKS = 3600;

const isSinking = ({ buttonsDown, timers }: Play<GuidelineTimers>): boolean =>
  !!(buttonsDown & SOFT_DROP) && !timers.grounded;

const practiceDriver: Driver<GuidelineTimers> = {
  createTimers: () => guidelineDriver.createTimers(),
  start: (play) => guidelineDriver.start(play),
  press: (play, bit) => guidelineDriver.press(play, bit),
  wait: (play) =>
    play.timers.spawnIn || isSinking(play) ? guidelineDriver.wait(play) : untilRepeat(play, IDLE_TICKS),
  advance(play, ticks) {
    if (play.timers.spawnIn) return guidelineDriver.advance(play, ticks);
    if (isSinking(play)) fall(play, ticks);
    repeatShift(play, ticks);
  },
};

/** The guideline's rules, with a piece that neither falls nor locks by itself. */
export const practice: Extension = {
  driver: practiceDriver,
  afterLock: () => true,
  applyRecord: () => false,
};
