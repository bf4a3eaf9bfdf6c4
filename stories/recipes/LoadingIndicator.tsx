import type { ReactNode } from 'react';
import { Autoplay, Board } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

/** A spinner that plays Tetris. */
export function LoadingIndicator(): ReactNode {
  return (
    <Autoplay rules={{ extends: 'guideline', width: 6, height: 8 }} piecesPerSecond={2}>
      <Board role="progressbar" aria-label="Loading" style={{ width: 96 }} />
    </Autoplay>
  );
}
