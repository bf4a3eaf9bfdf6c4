import type { ReactNode } from 'react';
import { Board, Tetris } from 'tetromino-kit';

/** A server component: the kit's entry carries its own 'use client'. */
export default function Page(): ReactNode {
  return (
    <main>
      <Tetris />
      <p>A diagram is in the served HTML:</p>
      <Board board={['GTTTGGGGGG', 'GGTGGGGGGG']} />
      <p>
        <a href="/branded">A game with its own layout and verified scores</a>
      </p>
    </main>
  );
}
