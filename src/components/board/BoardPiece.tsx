import { useRef, type ReactNode } from 'react';
import { cornerOf } from '../../engine/corner.js';
import type { Piece } from '../../engine/types.js';
import { useBrowserLayoutEffect } from '../../react/stable-values.js';
import { useSelector } from '../../react/use-selector.js';
import type { GameStore } from '../../store/session/types.js';
import { Blocks } from './Blocks.js';
import { useVariables, type Variables } from '../../react/css-variables.js';

/** The element is one cell in size, so each 100% moves it by a cell. */
function transformOf({ cells }: Piece, topRow: number): string {
  const [x, y] = cornerOf(cells);
  return `translate(${x * 100}%, ${(y - topRow) * 100}%)`;
}

/** A text that changes when a piece rotates or is replaced, but not when it only moves. */
function shapeKey(piece: Piece | null): string | undefined {
  if (!piece) return;
  const [firstX, firstY] = piece.cells[0];
  let key: string = piece.type;
  for (const [x, y] of piece.cells) key += ` ${x - firstX},${y - firstY}`;
  return key;
}

/** A piece that does not move over a board whose first row is `topRow`. */
export function StaticPiece({
  piece,
  topRow,
  which,
  style,
}: {
  piece: Piece;
  topRow: number;
  which: 'piece' | 'ghost' | 'lock';
  style?: Variables;
}): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  return (
    <div
      ref={element}
      className={`tk-${which}`}
      style={useVariables(element, { ...style, transform: transformOf(piece, topRow) })}
    >
      <Blocks {...piece} place={which === 'lock' ? undefined : which} />
    </div>
  );
}

/** A game's piece or ghost. React draws its shape; a move writes the transform and renders nothing. */
export function LivePiece({
  store,
  which,
  topRow,
}: {
  store: GameStore;
  which: 'piece' | 'ghost';
  topRow: number;
}): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const shape = useSelector(store, (state) => shapeKey(state[which]));
  const piece = shape ? store.getState()[which] : null;

  useBrowserLayoutEffect(() => {
    let placed: Piece | null;
    function place(): void {
      const now = store.getState()[which];
      if (now && now !== placed && element.current)
        element.current.style.transform = transformOf(now, topRow);
      placed = now;
    }
    place();
    return store.subscribe(place);
  }, [store, which, topRow]);

  return (
    <div ref={element} className={`tk-${which}`}>
      {piece && <Blocks {...piece} place={which} />}
    </div>
  );
}
