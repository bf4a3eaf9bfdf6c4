import type { ReactNode } from 'react';
import { Board, GameRoot, HoldPiece, NextPiece, Overlay, Score, Stats, Timer } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

/** Parts in a layout of one's own. The board's column may shrink, so it fits a phone. */
export function OwnLayout(): ReactNode {
  return (
    <GameRoot
      mode="sprint"
      style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 240px) auto', gap: 12, width: 'fit-content' }}
    >
      <Board />
      <div style={{ display: 'grid', gap: 12, alignContent: 'start' }}>
        <HoldPiece />
        <NextPiece count={2} />
        <Score />
        <Timer />
      </div>
      <Stats style={{ gridColumn: '1 / -1' }} />
      <Overlay />
    </GameRoot>
  );
}
