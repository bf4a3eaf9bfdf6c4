import type { ReactNode } from 'react';
import { Tetris } from 'tetromino-kit';

const FOUR_OH_FOUR = `
  J.J.OOO.L.L
  J.J.O.O.L.L
  JJJ.O.O.LLL
  ..J.O.O...L
  ..J.OOO...L
`;

/** A 404 page whose number stands on the board. */
export function NotFound(): ReactNode {
  return (
    <div style={{ maxWidth: 560, margin: 'auto', textAlign: 'center' }}>
      <h1>This page has been cleared</h1>
      <Tetris rules={{ extends: 'guideline', width: 11 }} board={FOUR_OH_FOUR} style={{ height: 640 }} />
    </div>
  );
}
