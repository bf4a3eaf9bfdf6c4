import { NO_PIECE, PIECE_LETTERS } from '../piece-kinds.js';
import { createRandom, roll, type Random } from '../random.js';
import type { Rules } from '../types.js';

/** Where a game's pieces come from: the given ones first, and then random ones. */
export interface Randomizer extends Random {
  readonly given: string;
  /** Null where the given pieces are all there is. */
  readonly type: Rules['randomizer'] | null;
  givenDrawn: number;
  /** The first `leftInBag` kinds have yet to be drawn. */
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

function drawWithReroll(randomizer: Randomizer): number {
  const first = roll(randomizer, 8);
  randomizer.lastRolled = first === 7 || first === randomizer.lastRolled ? roll(randomizer, 7) : first;
  return randomizer.lastRolled;
}

/** How each randomizer draws a kind. */
export const RANDOMIZERS: Record<Rules['randomizer'], (randomizer: Randomizer) => number> = {
  bag: drawFromBag,
  uniform: (randomizer) => roll(randomizer, 7),
  nes: drawWithReroll,
};

/** A randomizer that has drawn nothing yet. */
export const createRandomizer = (
  seed: number | string,
  given: string,
  type: Randomizer['type'],
): Randomizer => ({
  counter: createRandom(seed).counter,
  given,
  type,
  givenDrawn: 0,
  bag: [0, 1, 2, 3, 4, 5, 6],
  leftInBag: 0,
  lastRolled: NO_PIECE,
});

/** The next kind, or `NO_PIECE` when a puzzle has no more. */
export function draw(randomizer: Randomizer): number {
  if (randomizer.givenDrawn < randomizer.given.length)
    return PIECE_LETTERS.indexOf(randomizer.given[randomizer.givenDrawn++]);
  return randomizer.type ? RANDOMIZERS[randomizer.type](randomizer) : NO_PIECE;
}
