// Presses are read from the replay. So a game that was reloaded or taken back is counted as it stands.
import { LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW } from '../../engine/buttons.js';
import { readRows } from '../../engine/core/field.js';
import type { GameData } from '../../engine/core/game-data.js';
import { createPlayback, type Playback } from '../../engine/replay/playback.js';
import { openOwnReplay, type OpenedReplay } from '../../engine/replay/open.js';
import { readSteps } from '../../engine/replay/steps.js';
import type { LockEvent } from '../../engine/types.js';
import { kindOf } from '../../engine/piece-kinds.js';
import { createContext, type MoveContext } from '../moves/context.js';
import { spawnState } from '../moves/move.js';
import { cellsKey, placementsOf } from '../moves/placements.js';
import { pathTo, searchStates } from '../moves/search.js';

const MOVES = ['left', 'right', 'holdLeft', 'holdRight', 'rotateCw', 'rotateCcw'] as const;

/** One press: a tap, or DAS that is held until the piece stops. */
export type FinesseMove = (typeof MOVES)[number];

/** A game's finesse so far. */
export interface FinesseCount {
  /** The pieces that took more presses than they needed. */
  readonly faults: number;
  /** The last piece's presses, and the fewest that would do; null for a spin or a tuck. */
  readonly last: { readonly presses: number; readonly shortest: readonly FinesseMove[] } | null;
}

interface Review {
  playback: Playback;
  count: FinesseCount;
  presses: number;
  /** The board that the falling piece is played on. */
  context: MoveContext;
  /** The revision of the game's field that `context` was made from. */
  revision: number;
}

/** A 180° rotation counts as the two quarter turns that it stands for. */
const pressesOf = (bit: number): number =>
  bit === ROTATE_180 ? 2 : bit & (LEFT | RIGHT | ROTATE_CW | ROTATE_CCW) ? 1 : 0;

/** Finesse counts presses and not time, so no move takes a tick here, and only instant gravity matters. */
const contextOf = (game: GameData): MoveContext => ({
  ...createContext(game, readRows(game.field, game.field.top)),
  ruleSet: { ...game.ruleSet, polled: undefined },
});

/** The fewest presses after which a hard drop makes this lock. Undefined for a spin, or if it takes a soft drop. */
function shortestMoves(context: MoveContext, { type, cells, spin }: LockEvent): FinesseMove[] | undefined {
  const start = spin === 'none' && spawnState(context, kindOf(type));
  if (!start) return;
  const key = cellsKey(cells);
  const placements = placementsOf(context, searchStates(context, start, MOVES));
  const found = placements.find((placement) => cellsKey(placement.cells) === key);
  return found && pathTo(found.dropFrom).map(({ move }) => move);
}

function countLock({ context, presses, count }: Review, lock: LockEvent): FinesseCount {
  const shortest = shortestMoves(context, lock);
  if (!shortest) return { faults: count.faults, last: null };
  return { faults: count.faults + (presses > shortest.length ? 1 : 0), last: { presses, shortest } };
}

function begin(replay: OpenedReplay): Review {
  const playback = createPlayback(replay);
  const { game } = playback;
  return {
    playback,
    count: { faults: 0, last: null },
    presses: 0,
    context: contextOf(game),
    revision: game.field.revision,
  };
}

/** Counts the faults in the rest of the replay. */
function readOn(review: Review): void {
  const { game } = review.playback;
  for (const { pressed, events } of readSteps(review.playback)) {
    review.presses += pressesOf(pressed);
    for (const [name, payload] of events) {
      if (name === 'lock') review.count = countLock(review, payload);
      if (name === 'lock' || name === 'hold') review.presses = 0;
    }
    if (game.field.revision === review.revision) continue;
    review.context = contextOf(game);
    review.revision = game.field.revision;
  }
}

/** Makes a function that counts a game's finesse faults from its replay. If a replay continues the last, only its new part is played. */
export function createFinesseCounter(): (replay: string) => FinesseCount {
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
