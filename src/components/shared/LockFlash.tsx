import { useRef, useState, type ReactNode } from 'react';
import type { Piece } from '../../engine/types.js';
import { useStoreChange, useStoreEvent } from '../../hooks/use-game.js';
import type { GameStore } from '../../store/types.js';
import { StillPiece } from './BoardPiece.js';

/** Nothing may flash more than three times a second, however fast the pieces come. */
const MIN_GAP_MS = 334;

/** Lights a piece up as it locks, with a trail as long as its hard drop. */
export function LockFlash({ store, topRow }: { store: GameStore; topRow: number }): ReactNode {
  const [flash, setFlash] = useState<{ piece: Piece; dropped: number; time: number }>();
  const lastSeen = useRef<Piece | null>(null);

  useStoreChange(store, ({ stats }, before) => {
    if (stats !== before.stats) lastSeen.current = before.piece;
  });
  useStoreEvent(store, 'lock', (piece) => {
    const time = performance.now();
    // Full rows have an effect of their own.
    if (piece.lines || (flash && time - flash.time < MIN_GAP_MS)) return;
    setFlash({ piece, time, dropped: piece.cells[0][1] - (lastSeen.current ?? piece).cells[0][1] });
  });

  return (
    flash && (
      <StillPiece
        key={flash.time}
        which="lock"
        piece={flash.piece}
        topRow={topRow}
        style={{ '--_tk-dropped': flash.dropped }}
      />
    )
  );
}
