/** The words of `Board`. They stand apart, so that a page of diagrams loads no others. */
export const boardEnglish = {
  board: 'Board, {width} wide and {height} high, stacked to row {count}',
};
