// Presses are read from the replay. So a game that was reloaded or taken back is judged as it stands.
import { LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW } from '../../engine/buttons.js';
import { ticksPerRow, type GameData } from '../../engine/core/game-data.js';
import { createPlayback, type Playback } from '../../engine/replay/playback.js';
import { openOwnReplay, type OpenedReplay } from '../../engine/replay/open.js';
import { readSteps } from '../../engine/replay/steps.js';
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
const worldOf = (game: GameData): World => ({
  field: { ...game.field, cells: game.field.cells.slice() },
  ruleSet: { ...game.ruleSet, polled: undefined },
  ticksPerRow: ticksPerRow(game) < 1 ? 0 : Infinity,
});

function judge({ world, presses, count }: Review, { type, cells, spin }: LockEvent): FinesseCount {
  const kind = kindOf(type);
  const start = spin === 'none' ? entryOf(world, kind) : undefined;
  const shortest = start && shortestWay(world, kind, start, cells);
  if (!shortest) return { faults: count.faults, last: null };
  return { faults: count.faults + (presses > shortest.length ? 1 : 0), last: { presses, shortest } };
}

function begin(replay: OpenedReplay): Review {
  const playback = createPlayback(replay);
  return { playback, count: { faults: 0, last: null }, presses: 0, world: worldOf(playback.game) };
}

/** Judges the rest of the replay. */
function readOn(review: Review): void {
  const { game } = review.playback;
  for (const { pressed, events } of readSteps(review.playback)) {
    review.presses += pressesOf(pressed);
    for (const [name, payload] of events) {
      if (name === 'lock') review.count = judge(review, payload);
      if (name === 'lock' || name === 'hold') review.presses = 0;
    }
    if (game.field.revision !== review.world.field.revision) review.world = worldOf(game);
  }
}

/** Makes a function that judges one game by its replay. Of one that goes on from the last, it plays only what is new. */
export function createFinesseJudge(): (replay: string) => FinesseCount {
  let review: Review | undefined;
  return (text) => {
    const replay = openOwnReplay(text);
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
