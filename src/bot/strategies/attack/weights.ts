/** What each thing about a board or a move is worth. `npm run tune` searches for them. */
export const TUNED = {
  // A board
  hole: -2.14,
  overhang: -0.654,
  covering: -0.17,
  rowTransition: -0.294,
  bump: -0.155,
  bumpSquared: -0.036,
  height: -0.739,
  upperHalf: -2.01,
  upperQuarter: -6.847,
  cell: 0.011,
  wellDepth: 0.571,
  centralWell: 1.131,
  halfSlot: 0.811,
  singleSlot: 1.803,
  doubleSlot: 2.782,
  backToBack: 1.915,
  heldT: 0.406,
  // A move
  attack: 1,
  single: -0.778,
  double: -2.108,
  triple: -1.539,
  quad: -0.534,
  miniSpin: -1.843,
  spinSingle: -0.354,
  spinDouble: -0.096,
  spinTriple: 0.598,
  wastedT: -1.568,
  perfectClear: 7.458,
};

/** A set of those. */
export type Weights = typeof TUNED;

/** Someone who knows of no spins, and keeps a flat stack with a well at its side. */
export const NO_SPINS: Weights = {
  ...TUNED,
  hole: -3,
  overhang: -3,
  rowTransition: -0.15,
  height: -0.25,
  wellDepth: 0.4,
  centralWell: 0,
  halfSlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  heldT: 0,
  wastedT: 0,
  single: -2,
  double: -2,
  triple: -2,
  quad: 0,
};

/** A beginner, who waits for no I. */
export const BEGINNER: Weights = { ...NO_SPINS, single: -1, double: -0.5, triple: -0.5 };
