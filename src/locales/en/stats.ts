/** The words of `Stats`. */
export const statsText = {
  pieces: 'Pieces',
  piecesPerSecond: 'Pieces a second',
  singles: 'Singles',
  doubles: 'Doubles',
  triples: 'Triples',
  quads: 'Four lines',
  spins: 'T-spins',
  maxCombo: 'Best combo',
};
