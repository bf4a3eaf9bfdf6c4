import { throwInvalid } from '../../engine/check.js';
import type { Piece, PieceType } from '../../engine/types.js';
import { warnAndUse } from '../shared/fallbacks.js';

const EXPECTED = '{ type, cells }, with a piece letter and [x, y] cells';

/** The piece to draw for a prop. Its letter may be in either case. One with an unknown letter is drawn as garbage, and a cell that is no place is left out. */
export function pieceToShow(name: string, piece: Piece | null | undefined): Piece | null | undefined {
  if (!piece) return piece === undefined ? piece : null;
  if (!Array.isArray(piece.cells) || !piece.cells.every((cell) => cell?.[Symbol.iterator]))
    throwInvalid(name, piece, EXPECTED);
  const cells = piece.cells.filter(([x, y]) => Number.isFinite(+x + +y));
  const letter = typeof piece.type === 'string' ? piece.type.toUpperCase() : '';
  const type = (/^[IJLOSTZ]$/.test(letter) ? letter : 'G') as PieceType;
  if (type === letter && cells.length > 0 && cells.length === piece.cells.length)
    return type === piece.type ? piece : { type, cells };
  return warnAndUse(name, piece, EXPECTED, cells.length > 0 ? { type, cells } : null);
}
