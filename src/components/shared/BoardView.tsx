import { stackHeight } from '../../engine/options/notation.js';
import { useKit } from '../../hooks/context.js';
import { useOverview } from '../../hooks/use-overview.js';
import { createText } from '../../locales/text.js';
import { boardEnglish } from '../../locales/en-board.js';
import type { BoardProps } from '../parts/Board.js';
import { LivePiece, StillPiece } from './BoardPiece.js';
import { flag, part, useOuterProps, useShown } from './part.js';
import { Row } from './Row.js';
import { sizeVariables, useElement, useVariables } from '../../hooks/use-element.js';

/** The part of the height from which the stack is in danger. */
export const DANGER = 0.75;

/** What `Board` draws, from props that are known to be sound. */
export const BoardView = part<Omit<BoardProps, 'board' | 'renderCell'> & { board?: readonly string[] }>(
  'Board',
  function BoardView({ board: given, piece, ghost, clearing, rows, style, children, ...rest }, ref) {
    const kit = useKit();
    const text = createText(boardEnglish, kit.messages);
    const store = given ? undefined : kit.store;
    const board = useShown(['Board', 'board'], given, (state) => state.board);
    const fullRows = useOverview(store, (state) => state.clearing) ?? clearing ?? [];
    const width = board[0]?.length ?? 10;
    const height = rows ?? (board.length || 1);
    const topRow = board.length - height;
    const stack = stackHeight(board);
    const element = useElement(ref);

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
        {Array.from({ length: height }, (_, index) => (
          <Row
            key={index}
            cells={board[topRow + index] ?? '.'.repeat(width)}
            clearing={fullRows.includes(topRow + index)}
          />
        ))}
        {ghost && <StillPiece which="ghost" piece={ghost} topRow={topRow} />}
        {piece && <StillPiece which="piece" piece={piece} topRow={topRow} />}
        {store && ghost === undefined && <LivePiece store={store} which="ghost" topRow={topRow} />}
        {store && piece === undefined && <LivePiece store={store} which="piece" topRow={topRow} />}
        {children}
      </div>
    );
  },
);
