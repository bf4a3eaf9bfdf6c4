'use client';

import { oneOf } from '../../engine/check.js';
import { PIECE_LETTERS } from '../../engine/piece-kinds.js';
import type { PieceType } from '../../engine/types.js';
import { Blocks } from './Blocks.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';
import { spawnPiece, useRulesName, type PreviewProps } from './Preview.js';

/** The props of `Tetromino`. */
export interface TetrominoProps extends DivProps, PreviewProps {
  /** The shape's letter. */
  type: PieceType;
}

/** One shape, turned as its rule set spawns it. It needs no game, and then scales with the font size. */
export const Tetromino = part<TetrominoProps>(
  'Tetromino',
  function Tetromino({ type, rules, children, ...rest }, ref) {
    // A span, so that a shape can stand in a line of text.
    return (
      <span role="img" aria-label={type} {...useOuterProps('tk-tetromino', rest)} ref={ref}>
        <Blocks
          {...spawnPiece(useRulesName(rules), oneOf([...PIECE_LETTERS])(type, 'type'))}
          place="preview"
        />
        {children}
      </span>
    );
  },
);
