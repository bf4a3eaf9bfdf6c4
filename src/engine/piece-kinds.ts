import type { PieceType } from './types.js';

/** The letters of the seven tetrominoes. */
export const STANDARD_LETTERS = 'IJLOSTZ';

/** Every letter that a piece can have, as G and X stand for garbage. Inside the engine a piece's kind is its index here. */
export const PIECE_LETTERS = `${STANDARD_LETTERS}ABCDEFHKMNPQRUVWY`;

/** The kind of the T, which alone can spin. */
export const T = 5;

/** The kind of an empty hold, and of a place in the queue that a puzzle has no piece for. */
export const NO_PIECE = -1;

/** The letter of a piece kind. */
export const letterOf = (kind: number): PieceType => PIECE_LETTERS[kind] as PieceType;

/** The kind of a piece's letter, or `NO_PIECE` for any other. */
export const kindOf = (letter: string): number => PIECE_LETTERS.indexOf(letter);

/** Whether a value is one of `PIECE_LETTERS`. */
export const isPieceLetter = (value: unknown): value is PieceType =>
  typeof value === 'string' && value.length === 1 && PIECE_LETTERS.includes(value);
