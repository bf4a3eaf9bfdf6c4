import { memo, type ReactNode } from 'react';
import type { CellInfo } from '../../react/context.js';
import { useCellContent } from './Blocks.js';
import { flag } from '../shared/part.js';

interface RowProps {
  cells: string;
  /** Its index in the board. */
  y: number;
  clearing?: boolean;
  className?: string;
}

/** One row of a board. It renders only when its cells change. */
export const Row = memo(function Row({ cells, y, clearing, className = 'tk-row' }: RowProps): ReactNode {
  const contentOf = useCellContent();
  return (
    <div className={className} data-clearing={flag(clearing)}>
      {[...cells].map((cell, x) => (
        <span key={x} className="tk-cell" data-piece={cell === '.' ? undefined : cell}>
          {cell !== '.' && contentOf({ type: cell as CellInfo['type'], place: 'board', x, y })}
        </span>
      ))}
    </div>
  );
});
