import type { ReactNode } from 'react';
import { Board, Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

const FOUR_OH_FOUR = `
  J.J.OOO.L.L
  J.J.O.O.L.L
  JJJ.O.O.LLL
  ..J.O.O...L
  ..J.OOO...L
`;

/** A 404 page that fits any window: the number stands beside the game, or above it on a phone. */
export function NotFound(): ReactNode {
  return (
    <main
      style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'center', justifyContent: 'center' }}
    >
      <header style={{ display: 'grid', justifyItems: 'center', maxWidth: 200, textAlign: 'center' }}>
        <Board board={FOUR_OH_FOUR} aria-label="404" style={{ width: 176 }} />
        <h1 style={{ fontSize: 20 }}>This page has been cleared</h1>
      </header>
      <Tetris
        rules={{ extends: 'guideline', width: 11 }}
        board={FOUR_OH_FOUR}
        style={{ flex: '1 1 280px', maxWidth: 560, height: 'min(640px, 100svh - 32px)' }}
      />
    </main>
  );
}
