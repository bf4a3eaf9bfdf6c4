import type { ReactNode } from 'react';
import { cornerOf } from '../../engine/corner.js';
import type { Piece } from '../../engine/types.js';
import { useGameContext, type CellInfo } from '../../react/context.js';

/** A function that gives what the host wants inside a filled cell. It is boxed, so that it cannot stretch the grid. */
export function useCellContent(): (cell: CellInfo) => ReactNode {
  const { renderCell } = useGameContext();
  return (cell) => renderCell && <span className="tk-cell-content">{renderCell(cell)}</span>;
}

/** A piece's cells, placed from its own corner by attributes, which need no inline style. */
export function Blocks({ type, cells, letters, place }: Piece & { place?: CellInfo['place'] }): ReactNode {
  const [left, top] = cornerOf(cells);
  const contentOf = useCellContent();
  return cells.map(([x, y], index) => {
    const letter = letters?.[index] ?? type;
    return (
      <span key={index} className="tk-cell" data-piece={letter} data-x={x - left} data-y={y - top}>
        {place && contentOf({ type: letter, place })}
      </span>
    );
  });
}
