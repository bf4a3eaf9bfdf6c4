'use client';

import { integer } from '../../engine/check.js';
import { parsePieces } from '../../engine/options/notation.js';
import { pieceLettersOf } from '../../engine/rules/compile.js';
import type { PieceType } from '../../engine/types.js';
import { useText } from '../../react/use-text.js';
import { part, useOuterProps, usePropOrGame, type DivProps } from '../shared/part.js';
import { Slot, usePreviewRules, type PreviewProps } from '../board/Preview.js';

/** The props of `NextPiece`. */
export interface NextPieceProps extends DivProps, PreviewProps {
  /** Letters to show instead of a game's queue: `"TIO"`. */
  pieces?: string | readonly PieceType[] | undefined;
  /** How many slots to show; by default as many as the rules have previews. */
  count?: number | undefined;
}

/** A piece's letter, and how far it is behind the first of its kind. So its element moves up the queue with it. */
const keyAt = (pieces: string, index: number): string =>
  `${pieces[index]}${index - pieces.indexOf(pieces[index])}`;

/** The pieces that come next. */
export const NextPiece = part<NextPieceProps>(
  'NextPiece',
  function NextPiece({ pieces: given, count, rules: givenRules, children, ...rest }, ref) {
    const rules = usePreviewRules(givenRules);
    const label = useText()('next');
    const shown = usePropOrGame(['NextPiece', 'pieces'], given, (state) => state.next);
    const queue = parsePieces(shown, 'pieces', pieceLettersOf(rules));
    const previews = usePropOrGame(
      ['NextPiece', 'pieces'],
      given === undefined ? given : queue.length,
      (state) => state.rules.previews,
    );
    const slots = count === undefined ? previews : integer(0, 100)(count, 'count');
    const pieces = queue.slice(0, slots);
    return (
      <div
        role="img"
        aria-label={`${label}: ${[...pieces].join(', ')}`}
        {...useOuterProps('tk-next-piece tk-panel', rest)}
        ref={ref}
      >
        <span className="tk-label">{label}</span>
        {Array.from({ length: slots }, (_, index) => (
          <Slot key={keyAt(pieces, index)} rules={rules} type={pieces[index]} />
        ))}
        {children}
      </div>
    );
  },
);
