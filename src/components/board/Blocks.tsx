import type { ReactNode } from 'react';
import type { Cell, Piece } from '../../engine/types.js';
import { useGameContext, type CellInfo } from '../../react/context.js';

/** The top left corner of the box around some cells. */
export const cornerOf = (cells: readonly Cell[]): Cell => [
  Math.min(...cells.map(([x]) => x)),
  Math.min(...cells.map(([, y]) => y)),
];

/** A function that gives what the host wants inside a filled cell. It is boxed, so that it cannot stretch the grid. */
export function useCellContent(place: CellInfo['place'] | undefined): (type: CellInfo['type']) => ReactNode {
  const { renderCell } = useGameContext();
  return (type) =>
    renderCell && place && <span className="tk-cell-content">{renderCell({ type, place })}</span>;
}

/** A piece's cells, placed from its own corner by attributes, which need no inline style. */
export function Blocks({ type, cells, place }: Piece & { place?: CellInfo['place'] }): ReactNode {
  const [left, top] = cornerOf(cells);
  const contentOf = useCellContent(place);
  return cells.map(([x, y], index) => (
    <span key={index} className="tk-cell" data-piece={type} data-x={x - left} data-y={y - top}>
      {contentOf(type)}
    </span>
  ));
}
