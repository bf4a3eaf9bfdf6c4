import type { ReactNode } from 'react';
import type { Cell, Piece } from '../../engine/types.js';

/** The top left corner of the box around some cells. */
export const cornerOf = (cells: readonly Cell[]): Cell => [
  Math.min(...cells.map(([x]) => x)),
  Math.min(...cells.map(([, y]) => y)),
];

/** A piece's cells, placed from its own corner by attributes, which need no inline style. */
export function Blocks({ type, cells }: Piece): ReactNode {
  const [left, top] = cornerOf(cells);
  return cells.map(([x, y], index) => (
    <span key={index} className="tk-cell" data-piece={type} data-x={x - left} data-y={y - top} />
  ));
}
