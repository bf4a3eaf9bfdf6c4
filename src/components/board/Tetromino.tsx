'use client';

import { oneOf } from '../../engine/check.js';
import { pieceLettersOf } from '../../engine/rules/compile.js';
import type { PieceType } from '../../engine/types.js';
import { Blocks } from './Blocks.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';
import { spawnPiece, usePreviewRules, type PreviewProps } from './Preview.js';

/** The props of `Tetromino`. */
export interface TetrominoProps extends DivProps, PreviewProps {
  /** The shape's letter. */
  type: PieceType;
}

/** One shape, turned as its rule set spawns it. It needs no game, and then scales with the font size. */
export const Tetromino = part<TetrominoProps>(
  'Tetromino',
  function Tetromino({ type, rules: given, children, ...rest }, ref) {
    const rules = usePreviewRules(given);
    // A span, so that a shape can stand in a line of text.
    return (
      <span role="img" aria-label={type} {...useOuterProps('tk-tetromino', rest)} ref={ref}>
        <Blocks {...spawnPiece(rules, oneOf([...pieceLettersOf(rules)])(type, 'type'))} place="preview" />
        {children}
      </span>
    );
  },
);
