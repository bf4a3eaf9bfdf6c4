'use client';

import { useMemo } from 'react';
import { integer, refuse } from '../../engine/check.js';
import { parseBoard } from '../../engine/options/notation.js';
import type { Piece } from '../../engine/types.js';
import { KitContext, useKit, type Appearance } from '../../hooks/context.js';
import { BoardView } from '../shared/BoardView.js';
import { part, type DivProps } from '../shared/part.js';
import { pieceToShow } from '../shared/piece-prop.js';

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

/** The field as a CSS grid, with the piece and its ghost over it. Given `board`, it is a diagram and needs no game. */
export const Board = part<BoardProps>(
  'Board',
  function Board({ board, piece, ghost, clearing, rows, renderCell, ...rest }, ref) {
    const kit = useKit();
    if (typeof (clearing ?? []).includes !== 'function')
      refuse('clearing', clearing, 'an array of row indexes');
    return (
      <KitContext.Provider
        value={useMemo(() => (renderCell ? { ...kit, renderCell } : kit), [kit, renderCell])}
      >
        <BoardView
          {...rest}
          board={board === undefined ? board : parseBoard(board)}
          piece={pieceToShow('piece', piece)}
          ghost={pieceToShow('ghost', ghost)}
          clearing={clearing}
          rows={rows === undefined ? rows : integer(1, 100)(rows, 'rows')}
          ref={ref}
        />
      </KitContext.Provider>
    );
  },
);
