import type { ReactNode } from 'react';
import { Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

/** Every mode, rule set and theme. `persist` keeps the picks, the game, and a table for each mode. */
export function Arcade(): ReactNode {
  return (
    <Tetris choices persist="arcade" countdown={3} sound style={{ height: 'min(680px, 100svh - 32px)' }} />
  );
}
