import { kindOf, NO_PIECE } from '../piece-kinds.js';
import { createRandom, roll, type Random } from '../random.js';
import type { Rules } from '../types.js';

/** Where a game's pieces come from: the given ones first, and then random ones. */
export interface Randomizer extends Random {
  readonly given: string;
  /** Null where the given pieces are all there is. */
  readonly type: Rules['randomizer'] | null;
  /** How many pieces have been drawn. */
  drawn: number;
  /** The kinds to draw from. In the `bag` randomizer, the first `leftInBag` of them have yet to be drawn. */
  readonly bag: number[];
  leftInBag: number;
  lastRolled: number;
}

function drawFromBag(randomizer: Randomizer): number {
  const { bag } = randomizer;
  if (randomizer.leftInBag === 0) randomizer.leftInBag = bag.length;
  const index = roll(randomizer, randomizer.leftInBag);
  const kind = bag[index];
  randomizer.leftInBag--;
  bag[index] = bag[randomizer.leftInBag];
  bag[randomizer.leftInBag] = kind;
  return kind;
}

const drawAny = (randomizer: Randomizer): number => randomizer.bag[roll(randomizer, randomizer.bag.length)];

/** The first roll has one value too many. That value, or a repeat, is rolled again. */
function drawWithReroll(randomizer: Randomizer): number {
  const first = randomizer.bag.at(roll(randomizer, randomizer.bag.length + 1));
  randomizer.lastRolled =
    first === undefined || first === randomizer.lastRolled ? drawAny(randomizer) : first;
  return randomizer.lastRolled;
}

/** How each randomizer draws a kind. */
export const RANDOMIZERS: Record<Rules['randomizer'], (randomizer: Randomizer) => number> = {
  bag: drawFromBag,
  uniform: drawAny,
  nes: drawWithReroll,
};

/** A randomizer that has drawn nothing yet. */
export const createRandomizer = (
  seed: number | string,
  given: string,
  type: Randomizer['type'],
  bag: readonly number[],
): Randomizer => ({
  counter: createRandom(seed).counter,
  given,
  type,
  drawn: 0,
  bag: [...bag],
  leftInBag: 0,
  lastRolled: NO_PIECE,
});

/** The next kind, or `NO_PIECE` when a puzzle has no more. */
export function draw(randomizer: Randomizer): number {
  const index = randomizer.drawn++;
  if (index < randomizer.given.length) return kindOf(randomizer.given[index]);
  return randomizer.type ? RANDOMIZERS[randomizer.type](randomizer) : NO_PIECE;
}
