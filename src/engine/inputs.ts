// What can be done to any game, as functions of its state. A `Game`, a store and a replay share them.
import { BUTTONS } from './buttons.js';
import { checkCount, oneOf } from './check.js';
import { createPlay, finish, type Play } from './core/play.js';
import { sameJson } from './equal.js';
import { resolveHandling, type Setup } from './options/setup.js';
import { HANDLING } from './replay/format.js';
import {
  createRecording,
  recordOther,
  recordStart,
  recordToggle,
  type Recording,
} from './replay/recording.js';
import { DRIVERS } from './rules/drivers.js';
import { RULE_SETS } from './rules/index.js';
import type { Driver } from './rules/rule-set.js';
import type { Button } from './types.js';

const driverOf = ({ setup }: Pick<Play, 'setup'>): Driver =>
  setup.extension?.driver ?? DRIVERS[setup.rules.extends];

function indexOf(button: Button): number {
  const index = BUTTONS.indexOf(button);
  if (index < 0) oneOf(BUTTONS)(button, 'button');
  return index;
}

/** A game that is ready to start. */
export const prepare = (setup: Setup, recording: Recording | null = createRecording(setup)): Play =>
  createPlay(setup, RULE_SETS[setup.rules.extends], driverOf({ setup }).createTimers(), recording);

/** Deals the first piece of a game that is ready. */
export function start(play: Play): void {
  if (play.status !== 'ready') return;
  play.status = 'playing';
  if (play.recording) recordStart(play.recording);
  play.events?.push(['start', { seed: play.setup.seed }]);
  driverOf(play).start(play);
}

/** Presses or releases the button with this index, whichever applies. */
export function toggle(play: Play, index: number): void {
  const bit = play.buttons & (1 << index);
  if (!bit || play.status !== 'playing') return;
  play.buttonsDown ^= bit;
  if (play.recording) recordToggle(play.recording, play.ticks, index);
  if (play.buttonsDown & bit) driverOf(play).press(play, bit);
}

/** Presses a button, unless it is down. */
export function press(play: Play, button: Button): void {
  const index = indexOf(button);
  if (!(play.buttonsDown & (1 << index))) toggle(play, index);
}

/** Releases a button, if it is down. */
export function release(play: Play, button: Button): void {
  const index = indexOf(button);
  if (play.buttonsDown & (1 << index)) toggle(play, index);
}

/** Stops a playing game, and releases every button. */
export function pause(play: Play): void {
  if (play.status !== 'playing') return;
  for (const button of BUTTONS) release(play, button);
  play.status = 'paused';
}

/** Lets a paused game go on. */
export function resume(play: Play): void {
  if (play.status === 'paused') play.status = 'playing';
}

/** Changes parts of the handling. After the end it is still kept, for a store to hand to its next game. */
export function setHandling(play: Play, changes: unknown): void {
  const handling = resolveHandling(changes, play.handling);
  if (sameJson(handling, play.handling)) return;
  play.handling = handling;
  if (play.recording && !play.outcome)
    recordOther(play.recording, play.ticks, HANDLING, Object.values(handling));
}

/** How many ticks remain until the next one on which something may happen. */
export function ticksToWait(play: Play): number {
  const wait = driverOf(play).wait(play);
  const { lastTick } = play.goal;
  return lastTick ? Math.min(wait, lastTick - play.ticks) : wait;
}

/** Passes the quiet ticks in one go, and then the one on which something may happen; `most` ticks at most. */
export function stride(play: Play, most: number): void {
  const driver = driverOf(play);
  const quiet = most > 1 ? Math.min(most, ticksToWait(play) - 1) | 0 : 0;
  if (quiet > 0) {
    play.ticks += quiet;
    driver.advance(play, quiet);
  }
  if (quiet === most) return;
  play.ticks++;
  driver.advance(play, 1);
  if (play.ticks === play.goal.lastTick && !play.outcome) finish(play, 'timeUp');
}

/** Advances a playing game. `afterStride` may tell listeners, who may in turn pause the game or tick it. */
export function tick(play: Play, count: number, afterStride: () => void): void {
  let left = checkCount(count, 'tick count');
  while (left > 0 && play.status === 'playing') {
    const before = play.ticks;
    stride(play, left);
    left -= play.ticks - before;
    afterStride();
  }
}
