// Presses are read from the replay. So a game that was reloaded or taken back is judged as it stands.
import { LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW } from '../../engine/buttons.js';
import { ticksPerRow, type Play } from '../../engine/core/play.js';
import { resolveAnyOptions } from '../../engine/options/any-mode.js';
import { advanceTo, createPlayback, type Playback } from '../../engine/replay/playback.js';
import { readReplay, type OpenedReplay } from '../../engine/replay/reader.js';
import { DRIVERS } from '../../engine/rules/drivers.js';
import type { LockEvent } from '../../engine/types.js';
import { entryOf, kindOf, type World } from '../search.js';
import { shortestWay, type FinesseMove } from './shortest.js';

/** How sparingly a game has been played. */
export interface FinesseCount {
  /** The pieces that took more presses than they needed. */
  readonly faults: number;
  /** The last piece's presses, and its shortest way; null if it was not judged. */
  readonly last: { readonly presses: number; readonly shortest: readonly FinesseMove[] } | null;
}

interface Review {
  playback: Playback;
  count: FinesseCount;
  presses: number;
  /** The board that the falling piece is played on. */
  world: World;
}

/** A half turn counts as the two quarters that it stands for. */
const pressesOf = (bit: number): number =>
  bit === ROTATE_180 ? 2 : bit & (LEFT | RIGHT | ROTATE_CW | ROTATE_CCW) ? 1 : 0;

/** Gravity counts only where it is instant, and no move takes time. */
const worldOf = (play: Play): World => ({
  field: { ...play.field, cells: play.field.cells.slice() },
  ruleSet: { ...play.ruleSet, polled: undefined },
  ticksPerRow: ticksPerRow(play) < 1 ? 0 : Infinity,
});

function judge({ world, presses, count }: Review, { type, cells, spin }: LockEvent): FinesseCount {
  const kind = kindOf(type);
  const start = spin === 'none' ? entryOf(world, kind) : undefined;
  const shortest = start && shortestWay(world, kind, start, cells);
  if (!shortest) return { faults: count.faults, last: null };
  return { faults: count.faults + (presses > shortest.length ? 1 : 0), last: { presses, shortest } };
}

/** Judges what the game has done since the last call, and notes the board that it has left. */
function catchUp(review: Review): void {
  const { play } = review.playback;
  for (const [name, payload] of play.events?.splice(0) ?? []) {
    if (name === 'lock') review.count = judge(review, payload);
    if (name === 'lock' || name === 'hold') review.presses = 0;
  }
  if (play.field.revision !== review.world.field.revision) review.world = worldOf(play);
}

function begin(replay: OpenedReplay): Review {
  const { setup } = replay;
  const own = setup.extension ?? {
    driver: DRIVERS[setup.rules.extends],
    afterLock: () => true,
    applyRecord: () => false,
  };
  // A piece may lock on the very tick of a press, which is then the next piece's.
  function press(play: Play, bit: number): void {
    catchUp(review);
    review.presses += pressesOf(bit);
    own.driver.press(play, bit);
  }
  const extension = { ...own, driver: { ...own.driver, press } };
  const playback = createPlayback({ ...replay, setup: { ...setup, extension } });
  playback.play.events = [];
  const review: Review = {
    playback,
    count: { faults: 0, last: null },
    presses: 0,
    world: worldOf(playback.play),
  };
  return review;
}

function readOn(review: Review): void {
  for (let isDone = false; !isDone; catchUp(review)) isDone = advanceTo(review.playback, Infinity, 1);
}

/** Makes a function that judges one game by its replay. Of one that goes on from the last, it plays only what is new. */
export function createFinesseJudge(): (replay: string) => FinesseCount {
  let review: Review | undefined;
  return (text) => {
    const replay = readReplay(text, resolveAnyOptions);
    const known = review?.playback.replay;
    const goesOn = known && replay.ticks >= known.ticks && replay.records.startsWith(known.records);
    if (review && goesOn) {
      const inputsLeft = review.playback.inputsLeft + replay.inputs - known.inputs;
      review.playback = { ...review.playback, replay, inputsLeft };
    } else review = begin(replay);
    readOn(review);
    return review.count;
  };
}
