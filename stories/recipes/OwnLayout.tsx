import type { ReactNode } from 'react';
import { Board, GameRoot, HoldPiece, NextPiece, Overlay, Score, Stats, Timer } from 'tetromino-kit';

const column = { display: 'grid', gap: 12, alignContent: 'start' };

/** Parts in a layout of one's own. */
export function OwnLayout(): ReactNode {
  return (
    <GameRoot mode="sprint" style={{ display: 'inline-flex', gap: 12, padding: 12 }}>
      <div style={column}>
        <HoldPiece />
        <Stats />
      </div>
      <Board />
      <div style={column}>
        <NextPiece count={3} />
        <Score />
        <Timer />
      </div>
      <Overlay />
    </GameRoot>
  );
}
