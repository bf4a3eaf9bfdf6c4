import { useMemo } from 'react';
import { integer, refuse } from '../engine/check.js';
import { parseBoard, stackHeight } from '../engine/options/notation.js';
import type { Piece } from '../engine/types.js';
import { KitContext, useKit, type Appearance } from '../hooks/context.js';
import { useOverview } from '../hooks/use-overview.js';
import { createText } from '../hooks/use-text.js';
import { boardEnglish } from '../locales/en-board.js';
import { LivePiece, StillPiece } from './shared/BoardPiece.js';
import { flag, part, useOuterProps, useShown, type DivProps } from './shared/part.js';
import { pieceToShow } from './shared/piece-prop.js';
import { Row } from './shared/Row.js';
import { sizeVariables, useElement, useVariables } from './shared/use-element.js';

/** The props of `Board`. */
export interface BoardProps extends DivProps, Pick<Appearance, 'renderCell'> {
  /** Rows to draw instead of a game's, top first: `.` empty, `IJLOSTZ` by piece, `G` garbage. */
  board?: string | readonly string[] | undefined;
  /** A piece to draw over `board`. */
  piece?: Piece | null | undefined;
  /** An outline to draw over `board`. */
  ghost?: Piece | null | undefined;
  /** Indexes of the rows of `board` to mark as being cleared. */
  clearing?: readonly number[] | undefined;
  /** Shows only the lowest rows, or adds empty ones on top to make up the number. */
  rows?: number | undefined;
}

/** The part of the height from which the stack is in danger. */
const DANGER = 0.75;

/** The field as a CSS grid, with the piece and its ghost over it. Given `board`, it is a diagram and needs no game. */
export const Board = /* @__PURE__ */ part<BoardProps>(
  'Board',
  function Board({ board: given, piece, ghost, clearing, rows, renderCell, style, children, ...rest }, ref) {
    const kit = useKit();
    const text = createText(boardEnglish, kit.messages);
    const store = given === undefined ? kit.store : undefined;
    const board = useShown(
      ['Board', 'board'],
      given === undefined ? given : parseBoard(given),
      (state) => state.board,
    );
    const fullRows = useOverview(store, (state) => state.clearing) ?? clearing ?? [];
    if (typeof fullRows.includes !== 'function') refuse('clearing', clearing, 'an array of row indexes');
    const stillGhost = pieceToShow('ghost', ghost);
    const stillPiece = pieceToShow('piece', piece);

    const width = board[0]?.length ?? 10;
    const height = rows === undefined ? board.length || 1 : integer(1, 100)(rows, 'rows');
    const topRow = board.length - height;
    const stack = stackHeight(board);
    const element = useElement(ref);
    const inside = useMemo(() => (renderCell ? { ...kit, renderCell } : kit), [kit, renderCell]);

    return (
      <div
        role="img"
        aria-label={text('board', { width, height, count: stack })}
        data-live={flag(store && !rows)}
        data-danger={flag(store && stack > board.length * DANGER)}
        {...useOuterProps('tk-board', rest)}
        style={{ ...useVariables(element, sizeVariables(width, height)), ...style }}
        ref={element}
      >
        <KitContext.Provider value={inside}>
          {Array.from({ length: height }, (_, index) => (
            <Row
              key={index}
              cells={board[topRow + index] ?? '.'.repeat(width)}
              clearing={fullRows.includes(topRow + index)}
            />
          ))}
          {stillGhost && <StillPiece which="ghost" piece={stillGhost} topRow={topRow} />}
          {stillPiece && <StillPiece which="piece" piece={stillPiece} topRow={topRow} />}
          {store && ghost === undefined && <LivePiece store={store} which="ghost" topRow={topRow} />}
          {store && piece === undefined && <LivePiece store={store} which="piece" topRow={topRow} />}
        </KitContext.Provider>
        {children}
      </div>
    );
  },
);
