import { HARD_DROP, HOLD, LEFT, quartersOf, RIGHT, SOFT_DROP } from '../buttons.js';
import { dealNext, swapHold, topOut } from '../deal.js';
import { landingOf } from '../field.js';
import { bottomOf, ROW } from '../grid.js';
import { lockPiece, sweepRows } from '../lock.js';
import { isGrounded, moveDown, shift, turn } from '../moves.js';
import { ticksPerRow, type Play } from '../play.js';
import { createGuidelineScorer, spinOf } from './guideline-scoring.js';
import type { Driver } from './rule-set.js';
import { createShiftRepeat } from './shift-repeat.js';

const CLEAR_TICKS = 12;
const MAX_RESETS = 15;
const LAST_KICK = 4;
/** Further than any piece can fall. */
const ALL_ROWS = 99;
/** Gravity is counted in these parts of a tick, so that its fractions are whole numbers. */
const TICK_PARTS = 10_000;

/** Runs one game by the guideline's timings. */
export function driveGuideline(play: Play): Driver {
  const { lockDelay } = play.setup.rules;
  const repeat = createShiftRepeat(play, () => play.handling);
  const scorer = createGuidelineScorer(play);
  /** The progress that one row takes at this level; 0 for instant gravity. */
  let rowCost = 0;
  let fallProgress = 0;
  let grounded = false;
  let groundTicks = 0;
  let resets = 0;
  let lowestRow = 0;
  let lastMove: 'turn' | 'farKick' | 'other' = 'other';
  let spawnIn = 0;
  let keptTurn = 0;
  let keptHold = false;

  const fallRate = (): number => TICK_PARTS * (play.held & SOFT_DROP ? play.handling.softDropFactor : 1);

  /** Lets the piece down by up to `limit` rows, and returns how far it went. */
  function drop(limit: number): number {
    const from = play.spot;
    if (limit === ALL_ROWS) play.spot = landingOf(play.field, play.shape, from);
    else for (let left = limit; left && moveDown(play); left--);
    const rows = (play.spot - from) / ROW;
    grounded = limit === ALL_ROWS || isGrounded(play);
    if (rows) lastMove = 'other';
    const bottom = bottomOf(play.shape, play.spot);
    if (bottom > lowestRow) {
      lowestRow = bottom;
      groundTicks = resets = 0;
    }
    return rows;
  }

  /** Applies instant gravity, if the level has it, after `rows` of ordinary falling. */
  const settle = (rows = 0): number => drop(rowCost ? rows : ALL_ROWS);

  function enter(): void {
    if (!play.falling) return;
    rowCost = Math.round(ticksPerRow(play) * TICK_PARTS);
    fallProgress = 0;
    lowestRow = -ALL_ROWS;
    lastMove = 'other';
    settle(1);
  }

  function spawn(): void {
    dealNext(play);
    enter();
  }

  function moved(move: typeof lastMove): void {
    lastMove = move;
    if (grounded) {
      groundTicks = 0;
      resets++;
    }
    settle();
  }

  function slide(direction: number): boolean {
    const slid = shift(play, direction);
    if (slid) moved('other');
    return slid;
  }

  function rotate(bit: number): void {
    const quarters = quartersOf(bit);
    const kick = turn(play, quarters);
    if (kick >= 0) moved(kick === LAST_KICK && quarters !== 2 ? 'farKick' : 'turn');
  }

  function hold(): void {
    if (swapHold(play)) enter();
  }

  function land(): void {
    const aboveTop = bottomOf(play.shape, play.spot) < 0;
    const spin = lastMove === 'other' ? 'none' : spinOf(play, lastMove === 'farKick');
    if (!lockPiece(play, scorer, spin) || (aboveTop && !topOut(play))) return;
    if (play.clearing.length) spawnIn = CLEAR_TICKS;
    else spawn();
  }

  function endClear(): void {
    sweepRows(play);
    spawn();
    if (keptHold && play.falling) hold();
    if (keptTurn && play.falling) rotate(keptTurn);
    keptHold = false;
    keptTurn = 0;
  }

  function fall(ticks: number): void {
    if (grounded) {
      fallProgress = 0;
      groundTicks += ticks;
      if (groundTicks >= lockDelay || resets >= MAX_RESETS) land();
      return;
    }

    fallProgress += ticks * fallRate();
    if (fallProgress < rowCost) return;
    const rows = drop(Math.floor(fallProgress / rowCost));
    fallProgress %= rowCost;
    if (play.held & SOFT_DROP) play.score += rows;
  }

  return {
    start: spawn,
    press(bit) {
      if (bit & (LEFT | RIGHT)) {
        const direction = repeat.press(bit);
        if (!spawnIn) slide(direction);
      } else if (spawnIn) {
        if (bit === HOLD) keptHold = true;
        else if (!(bit & (SOFT_DROP | HARD_DROP))) keptTurn = bit;
      } else if (bit === SOFT_DROP) play.score += drop(1);
      else if (bit === HARD_DROP) {
        play.score += 2 * drop(ALL_ROWS);
        land();
      } else if (bit === HOLD) hold();
      else rotate(bit);
    },
    wait() {
      if (spawnIn) return spawnIn;
      const untilLock = resets >= MAX_RESETS ? 1 : lockDelay - groundTicks;
      const untilEvent = grounded ? untilLock : Math.ceil((rowCost - fallProgress) / fallRate());
      return Math.max(repeat.limit(untilEvent), 1);
    },
    advance(ticks) {
      if (!spawnIn) fall(ticks);
      else if (!(spawnIn -= ticks)) endClear();
      const direction = repeat.charge(ticks);
      if (!direction || !play.falling) return;
      while (slide(direction) && !play.handling.arr);
      repeat.fired();
    },
  };
}
