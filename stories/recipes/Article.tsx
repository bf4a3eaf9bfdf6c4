import type { ReactNode } from 'react';
import { Board, Tetromino } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

/** Diagrams in running text. */
export function Article(): ReactNode {
  return (
    <article style={{ maxWidth: 560 }}>
      <h1>The T-spin double</h1>
      <p>
        Leave a slot in the shape of a <Tetromino type="T" />, with a roof over one side:
      </p>
      <Board board={['OO........', 'G...GGGGGG', 'GG.GGGGGGG']} />
      <p>Bring the piece down upright, and turn it under the roof. Two lines score 1,200 instead of 300.</p>
      <Board board={['OO........', 'GTTTGGGGGG', 'GGTGGGGGGG']} />
    </article>
  );
}
