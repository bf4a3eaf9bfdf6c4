import { useRef, useState, type ReactNode } from 'react';
import { createGameStore, useGame, useGameLoop } from 'tetromino-kit';

/** No parts and no stylesheet: only a store and `useGameLoop`. */
export function OwnMarkup(): ReactNode {
  const [store] = useState(() => createGameStore({ rules: { extends: 'guideline', height: 14 } }));
  const ref = useRef<HTMLPreElement>(null);
  useGameLoop(store, { ref });
  const { board, piece, score, status } = useGame(
    ({ board, piece, score, status }) => ({ board, piece, score, status }),
    store,
  );

  const rows = board.map((row) => [...row]);
  for (const [x, y] of piece?.cells ?? []) if (y >= 0) rows[y][x] = '@';

  return (
    <pre ref={ref} tabIndex={0} role="application" aria-label="Tetris">
      {rows.map((row) => `|${row.join(' ')}|\n`)}
      {status === 'playing' ? `Score ${score}` : 'Click here, then press Enter'}
    </pre>
  );
}
