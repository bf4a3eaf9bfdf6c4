import { isRecord, throwInvalid, type Check } from '../check.js';
import { MAX_SHAPE_SIZE } from '../core/grid.js';
import { isPieceLetter } from '../piece-kinds.js';
import { fromCorner, pictureOf } from '../rules/pictures.js';
import { stripInvisible } from '../strip-invisible.js';
import type { Rules } from '../types.js';
import { parseRows } from './notation.js';

type Shapes = NonNullable<Rules['shapes']>;

function checkPicture(picture: unknown, name: string, letter: string): readonly string[] {
  const rows = parseRows(picture, name);
  if (!/[^.]/.test(rows.join(''))) throwInvalid(name, picture, 'at least one cell');
  if (pictureOf(rows).size > MAX_SHAPE_SIZE)
    throwInvalid(name, picture, `a box of at most ${MAX_SHAPE_SIZE} × ${MAX_SHAPE_SIZE}`);
  if (rows.join('').includes('G')) throwInvalid(name, picture, 'no G, which is garbage');
  return Object.freeze(rows.map((row) => row.replace(new RegExp(`[X${letter}]`, 'g'), '#')));
}

/** Checks `shapes`. Each is written in one way, and they are sorted, so that equal rules have equal JSON. */
export const checkShapes: Check<Shapes> = (shapes, name) => {
  if (!isRecord(shapes))
    throwInvalid(name, shapes, "a picture for each letter, such as { P: ['##', '##', '#.'] }");
  const pictures = new Map<string, readonly string[]>();
  for (const [key, picture] of Object.entries(shapes)) {
    const letter = stripInvisible(key).trim().toUpperCase();
    if (!isPieceLetter(letter)) throwInvalid(`${name} key`, key, 'one letter from A to Z, but not G or X');
    if (pictures.has(letter)) throwInvalid(`${name} key`, key, `${letter} only once, in either case`);
    if (picture !== undefined) pictures.set(letter, checkPicture(picture, `${name}.${key}`, letter));
  }
  return Object.freeze(Object.fromEntries([...pictures].sort(([a], [b]) => (a < b ? -1 : 1))));
};

/** Refuses a shape that could not spawn in the field. */
export function assertShapesFit({ shapes = {}, width, height }: Rules): void {
  for (const [letter, rows] of Object.entries(shapes)) {
    if (fromCorner(pictureOf(rows).cells).some(([x, y]) => x >= width || y >= height))
      throwInvalid(`rules.shapes.${letter}`, rows, `a shape that fits the field of ${width} × ${height}`);
  }
}
