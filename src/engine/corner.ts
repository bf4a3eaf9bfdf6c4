import type { Cell } from './types.js';

/** The top left corner of the box around some cells. */
export const cornerOf = (cells: readonly Cell[]): Cell => [
  Math.min(...cells.map(([x]) => x)),
  Math.min(...cells.map(([, y]) => y)),
];
