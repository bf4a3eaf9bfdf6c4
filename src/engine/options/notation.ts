import { throwInvalid } from '../check.js';
import { PIECE_LETTERS } from '../piece-kinds.js';
import { stripInvisible } from '../strip-invisible.js';

const indentOf = (row: string): number => row.search(/\S/);
const lengthOf = (row: string): number => row.length;
const allSame = (values: readonly number[]): boolean => new Set(values).size <= 1;

/** Whether the spaces in some rows stand for empty cells, rather than only setting the rows off. */
function spacesAreCells(rows: readonly string[], width: number | undefined): boolean {
  const trimmed = rows.map((row) => row.trim());
  const hasGaps = /\s/.test(trimmed.join());
  const isRectangle = !hasGaps && allSame([...trimmed.map(lengthOf), width ?? trimmed[0].length]);
  // Text that begins right after its quotation mark has no indent in its first row.
  const indents = rows.map(indentOf).slice(rows[0] === trimmed[0] && indentOf(rows[1] ?? '') > 1 ? 1 : 0);
  if (isRectangle && (width || allSame(indents))) return false;

  // Beside dots, uneven indents mean nothing unless they line the rows up. In every second column, spaces may part cells.
  const hasDots = /[._]/.test(rows.join());
  const isUnclear = hasDots
    ? hasGaps || allSame(rows.map(lengthOf))
    : hasGaps && trimmed.every((row) => /^(\S\s(\s\s)*)*\S?$/.test(row));
  if (isUnclear) throwInvalid('board', rows, 'no spaces between cells, and . for an empty one');
  return !hasDots;
}

/** Rows with dots for their spaces. Text loses its margin, unless the rows need it to reach the width. */
function fillSpaces(rows: readonly string[], width: number | undefined, isText: boolean): string[] {
  const longest = Math.max(...rows.map((row) => (isText && !width ? row.trimEnd() : row).length));
  const margin = isText && longest !== width ? Math.min(...rows.map(indentOf)) : 0;
  return rows.map((row) => row.padEnd(longest).slice(margin, longest).replace(/\s/g, '.'));
}

function checkRow(line: unknown, name: string, width = NaN): string {
  const row = typeof line === 'string' ? stripInvisible(line) : throwInvalid(name, line, 'text');
  const [stranger] = /[^\s._IJLOSTZGX#]/iu.exec(row) ?? [''];
  const hasWalls = /[-|+=<\u2500-\u257f]/.test(stranger) || /^\s*#(.*)#\s*$/.exec(row)?.[1].length === width;
  if (hasWalls) throwInvalid(name, row, 'only . IJLOSTZ G, without walls or a floor');
  return stranger ? throwInvalid(name, row, `only . IJLOSTZ G, not "${stranger}"`) : row;
}

/**
 * Reads a board as people type it, into clean rows of equal length. Without a `width`, the rows set it.
 * What could be read as two shapes is refused.
 */
export function parseBoard(board: unknown, width?: number): string[] {
  const isText = typeof board === 'string';
  const lines: unknown = isText
    ? stripInvisible(board)
        .split(/[\r\n\u2028]/)
        .filter((line) => line.trim())
    : board;
  if (!Array.isArray(lines)) throwInvalid('board', board, 'text or an array of rows');
  const nameOf = (index: number): string => `board row ${index + 1}`;
  const typed = Array.from(lines, (line, index) => checkRow(line, nameOf(index), width));
  const spaced = /\s/.test(typed.join()) && spacesAreCells(typed, width);
  const rows = spaced ? fillSpaces(typed, width, isText) : typed.map((row) => row.trim());
  return rows.map((row, index) => {
    const wanted = width ?? rows[0].length;
    if (row.length !== wanted) {
      throwInvalid(
        nameOf(index),
        typed[index],
        `${wanted} cells, not ${row.length}${spaced ? ' with its spaces' : ''}`,
      );
    }
    return row.toUpperCase().replace(/[X#]/g, 'G').replace(/_/g, '.');
  });
}

/** Reads piece letters, in either case and with or without spaces and commas between them. */
export function parsePieces(pieces: unknown, name = 'pieces'): string {
  const text: unknown = Array.isArray(pieces)
    ? pieces.map((letter) => (typeof letter === 'string' ? letter : '?')).join('')
    : pieces;
  if (typeof text !== 'string') throwInvalid(name, pieces, `letters from ${PIECE_LETTERS}`);
  const letters = stripInvisible(text).replace(/[\s,]/g, '');
  const stranger = /[^IJLOSTZ]/i.exec(letters);
  if (stranger) throwInvalid(name, pieces, `letters from ${PIECE_LETTERS}, not "${stranger[0]}"`);
  return letters.toUpperCase();
}

/** How many rows there are from the floor to the highest filled cell. */
export function stackHeight(board: readonly string[]): number {
  const top = board.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? 0 : board.length - top;
}
