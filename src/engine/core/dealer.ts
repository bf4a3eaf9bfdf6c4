import { NO_PIECE, PIECE_LETTERS } from '../letters.js';
import { createRandom, roll, type Random } from '../random.js';
import type { Rules } from '../types.js';

/** Where a game's pieces come from: the given ones first, and then a randomizer. */
export interface Dealer extends Random {
  readonly given: string;
  /** Null where the given pieces are all there is. */
  readonly randomizer: Rules['randomizer'] | null;
  givenDrawn: number;
  /** The first `leftInBag` kinds have yet to be drawn. */
  readonly bag: number[];
  leftInBag: number;
  lastRolled: number;
}

function drawFromBag(dealer: Dealer): number {
  const { bag } = dealer;
  if (dealer.leftInBag === 0) dealer.leftInBag = bag.length;
  const index = roll(dealer, dealer.leftInBag);
  const kind = bag[index];
  dealer.leftInBag--;
  bag[index] = bag[dealer.leftInBag];
  bag[dealer.leftInBag] = kind;
  return kind;
}

function drawWithReroll(dealer: Dealer): number {
  const first = roll(dealer, 8);
  dealer.lastRolled = first === 7 || first === dealer.lastRolled ? roll(dealer, 7) : first;
  return dealer.lastRolled;
}

/** How each randomizer draws a kind. */
export const RANDOMIZERS: Record<Rules['randomizer'], (dealer: Dealer) => number> = {
  bag: drawFromBag,
  uniform: (dealer) => roll(dealer, 7),
  nes: drawWithReroll,
};

/** A dealer that has drawn nothing yet. */
export const createDealer = (
  seed: number | string,
  given: string,
  randomizer: Dealer['randomizer'],
): Dealer => ({
  counter: createRandom(seed).counter,
  given,
  randomizer,
  givenDrawn: 0,
  bag: [0, 1, 2, 3, 4, 5, 6],
  leftInBag: 0,
  lastRolled: NO_PIECE,
});

/** The next kind, or `NO_PIECE` when a puzzle has no more. */
export function draw(dealer: Dealer): number {
  if (dealer.givenDrawn < dealer.given.length)
    return PIECE_LETTERS.indexOf(dealer.given[dealer.givenDrawn++]);
  return dealer.randomizer ? RANDOMIZERS[dealer.randomizer](dealer) : NO_PIECE;
}
