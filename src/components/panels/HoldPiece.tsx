'use client';

import { parsePieces } from '../../engine/options/notation.js';
import { pieceLettersOf } from '../../engine/rules/compile.js';
import type { PieceType } from '../../engine/types.js';
import { useText } from '../../react/use-text.js';
import { warnAndUse } from '../shared/fallbacks.js';
import { flag, part, useOuterProps, usePropOrGame, type DivProps } from '../shared/part.js';
import { Slot, usePreviewRules, type PreviewProps } from '../board/Preview.js';

/** The props of `HoldPiece`. */
export interface HoldPieceProps extends DivProps, PreviewProps {
  /** A letter to show instead of a game's held piece, or null for an empty hold. */
  piece?: PieceType | null | undefined;
}

/** The held piece. It has `data-used` until the hold may be used again. */
export const HoldPiece = part<HoldPieceProps>(
  'HoldPiece',
  function HoldPiece({ piece, rules: givenRules, children, ...rest }, ref) {
    const rules = usePreviewRules(givenRules);
    const label = useText()('hold');
    const given = piece === undefined ? piece : { hold: piece, canHold: true };
    const { hold, canHold } = usePropOrGame(['HoldPiece', 'piece'], given, ({ hold, canHold }) => ({
      hold,
      canHold,
    }));
    const letters = parsePieces(hold ?? '', 'piece', pieceLettersOf(rules));
    const letter = letters.length > 1 ? warnAndUse('piece', piece, 'one letter', letters[0]) : letters;
    return (
      <div
        role="img"
        aria-label={`${label}: ${letter}`}
        data-used={flag(!canHold)}
        {...useOuterProps('tk-hold-piece tk-panel', rest)}
        ref={ref}
      >
        <span className="tk-label">{label}</span>
        <Slot rules={rules} type={letter} />
        {children}
      </div>
    );
  },
);
