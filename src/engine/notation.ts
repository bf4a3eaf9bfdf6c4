import { refuse } from './check.js';
import type { PieceType } from './types.js';

/** The piece letters. Inside the engine a piece's kind is its index here. */
export const PIECE_LETTERS = 'IJLOSTZ';

/** The letter of a piece kind. */
export const letterOf = (kind: number): PieceType => PIECE_LETTERS[kind] as PieceType;

/**
 * Reads a board as people type it, into clean rows of equal length. Without a `width`, the first
 * row sets it.
 */
export function parseBoard(board: unknown, width?: number): string[] {
  const rows: unknown =
    typeof board === 'string' ? board.split(/[\r\n]+/).filter((line) => line.trim()) : board;
  if (!Array.isArray(rows)) refuse('board', board, 'text or an array of rows');
  return Array.from(rows, (typed: unknown, index) => {
    const name = `board row ${index + 1}`;
    const row = typeof typed === 'string' ? typed.trim() : refuse(name, typed, 'text');
    const stranger = /[^._IJLOSTZGX#]/i.exec(row);
    if (stranger) refuse(name, row, `only . IJLOSTZ G, not "${stranger[0]}"`);
    width ??= row.length;
    if (row.length !== width) refuse(name, row, `${width} cells, not ${row.length}`);
    return row.toUpperCase().replace(/[X#]/g, 'G').replace(/_/g, '.');
  });
}

/** Reads piece letters, in either case and with or without spaces and commas between them. */
export function parsePieces(pieces: unknown, name = 'pieces'): string {
  const text: unknown = Array.isArray(pieces)
    ? pieces.map((letter) => (typeof letter === 'string' ? letter : '?')).join('')
    : pieces;
  if (typeof text !== 'string') refuse(name, pieces, `letters from ${PIECE_LETTERS}`);
  const stranger = /[^IJLOSTZ\s,]/i.exec(text);
  if (stranger) refuse(name, pieces, `letters from ${PIECE_LETTERS}, not "${stranger[0]}"`);
  return text.replace(/[\s,]/g, '').toUpperCase();
}

/** How many rows there are from the floor to the highest filled cell. */
export function stackHeight(board: readonly string[]): number {
  const top = board.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? 0 : board.length - top;
}
