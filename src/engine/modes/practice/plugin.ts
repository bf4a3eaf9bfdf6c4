import { SOFT_DROP } from '../../buttons.js';
import type { Plugin } from '../../core/plugin.js';
import { fall, repeatShift, type GuidelineTimers } from '../../rules/guideline-driver.js';
import type { GameData } from '../../core/game-data.js';
import type { Driver } from '../../rules/rule-set.js';
import { untilRepeat } from '../../rules/das.js';

/** The gravity of a practice game. Only a held soft drop feels it, so that is as quick on every level. */
export const PRACTICE_GRAVITY: readonly number[] = [60];

/** Nothing happens by itself, but a clock needs a tick to wake on. */
const IDLE_TICKS = 3600;

const isSoftDropping = ({ buttonsDown, timers }: GameData<GuidelineTimers>): boolean =>
  !!(buttonsDown & SOFT_DROP) && !timers.grounded;

const withoutGravity = (inner: Driver<GuidelineTimers>): Driver<GuidelineTimers> => ({
  ...inner,
  wait: (game) =>
    game.timers.spawnIn || isSoftDropping(game) ? inner.wait(game) : untilRepeat(game, IDLE_TICKS),
  advance(game, ticks) {
    if (game.timers.spawnIn) return inner.advance(game, ticks);
    if (isSoftDropping(game)) fall(game, ticks);
    repeatShift(game, ticks);
  },
});

/** Under the guideline's rules, keeps the piece from falling or locking by itself. */
export const practice: Plugin = { wrapDriver: (inner) => withoutGravity(inner as Driver<GuidelineTimers>) };
