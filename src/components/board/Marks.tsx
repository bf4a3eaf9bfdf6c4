import type { ReactNode } from 'react';
import { MARK_LOOKS, pathsOf, type Mark } from '../../image/marks.js';

/** A drawing over a board, in which one unit is one cell and the board's first row is `topRow`. */
export function Layer({ topRow = 0, children }: { topRow?: number; children: ReactNode }): ReactNode {
  return (
    <svg className="tk-marks" viewBox={`0 ${topRow} 1 1`} overflow="visible" fill="none" aria-hidden>
      {children}
    </svg>
  );
}

/** Marks over a board. A dark edge under each line lets it show on any cell of any theme. */
export function Marks({ marks, topRow }: { marks: readonly Mark[]; topRow?: number }): ReactNode {
  return (
    marks.length > 0 && (
      <Layer topRow={topRow}>
        {marks.map(({ cells, kind = 'target' }, index) => {
          const { color, dashes } = MARK_LOOKS[kind];
          const { area, line } = pathsOf({ cells, kind });
          return (
            <g
              key={index}
              data-mark={kind}
              color={color}
              strokeLinecap="round"
              strokeLinejoin="round"
              strokeDasharray={dashes}
            >
              <path d={area} fill="currentColor" fillOpacity={0.25} />
              <path d={line} stroke="#14141f" strokeWidth={0.2} />
              <path d={line} stroke="currentColor" strokeWidth={0.11} />
            </g>
          );
        })}
      </Layer>
    )
  );
}
