import { decoder, type Page } from 'tetris-fumen';
import { stackHeight } from '../engine/options/notation.js';
import type { Cell, PieceType } from '../engine/types.js';
import { extractFumen } from './extract.js';
import { throwInvalidFumen, MAX_ROWS, WIDTH, type FumenPage } from './page.js';

const USUAL_ROWS = 20;

function readPage(page: Page): FumenPage {
  const { field, operation, comment } = page;
  const rows = Array.from({ length: MAX_ROWS }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => field.at(x, MAX_ROWS - 1 - y))
      .join('')
      .replace(/_/g, '.')
      .replace(/X/g, 'G'),
  );
  const positions = operation ? page.mino().positions() : [];
  const height = Math.max(stackHeight(rows), USUAL_ROWS, ...positions.map(({ y }) => y + 1));
  // A piece may even stick out above fumen's own field.
  const board = Array.from({ length: height }, (_, y) => rows[MAX_ROWS - height + y] ?? '.'.repeat(WIDTH));
  if (!operation) return { board, piece: null, comment };

  const cells = positions.map(({ x, y }): Cell => [x, height - 1 - y]);
  if (cells.some(([x, y]) => x < 0 || x >= WIDTH || y >= board.length))
    throw new RangeError('The piece is outside the field');
  return { board, piece: { type: operation.type as PieceType, cells }, comment };
}

/**
 * Reads a fumen as people paste it: bare, in a link or in a sentence, percent-encoded or not. Throws a
 * `TetrominoError` for anything else.
 */
export function fromFumen(text: string): FumenPage[] {
  const fumen = extractFumen(text);
  try {
    return decoder.decode(fumen).map(readPage);
  } catch {
    return throwInvalidFumen('it holds a cell or a piece that cannot be');
  }
}
