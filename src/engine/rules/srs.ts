import { IN_PLACE, offsetOf, type Shape } from '../core/grid.js';
import { middleColumnOf, pictureOf, rotationsInBox, type Picture } from './pictures.js';
import type { KickTable } from './rule-set.js';

const PICTURES = ['/####', '#/###', '..#/###', '##/##', '.##/##', '.#/###', '##/.##'].map((rows) =>
  pictureOf(rows.split('/')),
);

/** The Super Rotation System turns a piece's box. Its lowest cell spawns just above the field. */
export function srsRotationsOf(picture: Picture): Shape[] {
  const lowest = Math.max(...picture.cells.map(([, y]) => y));
  return rotationsInBox(picture, [middleColumnOf(picture), -1 - lowest]);
}

/** The rotations of the seven pieces. */
export const SRS_SHAPES = PICTURES.map(srsRotationsOf);

/** Reads lists of `x,y` with y up, as the published tables have them. A rotation tries 0,0 first. */
const table = (...rows: string[]): number[][] =>
  rows.map((row) =>
    `0,0 ${row}`.split(' ').map((pair) => {
      const [x, y] = pair.split(',');
      return offsetOf([+x, -y]) | 0;
    }),
  );

/** Kick tables by the rotation that is left: four clockwise ones as given, then the counter-clockwise ones, their negations. */
const withReverse = (clockwise: number[][]): number[][] => [
  ...clockwise,
  ...clockwise.map((_, from) => clockwise[(from + 3) % 4].map((offset) => 0 - offset)),
];

const QUARTER_KICKS = withReverse(
  table('-1,0 -1,1 0,-2 -1,-2', '1,0 1,-1 0,2 1,2', '1,0 1,1 0,-2 1,-2', '-1,0 -1,-1 0,2 -1,2'),
);
const I_KICKS = withReverse(
  table('-2,0 1,0 -2,-1 1,2', '-1,0 2,0 -1,2 2,-1', '2,0 -1,0 2,1 -1,-2', '1,0 -2,0 1,-2 -2,1'),
);
const HALF_KICKS = table(
  '0,1 1,1 -1,1 1,0 -1,0',
  '1,0 1,2 1,1 0,2 0,1',
  '0,-1 -1,-1 1,-1 -1,0 1,0',
  '-1,0 -1,2 -1,1 0,2 0,1',
);

function kicksFor(isWide: boolean, from: number, quarters: number): readonly number[] {
  if (quarters === 0) return IN_PLACE;
  if (quarters === 2) return isWide ? IN_PLACE : HALF_KICKS[from];
  return (isWide ? I_KICKS : QUARTER_KICKS)[quarters === 1 ? from : from + 4];
}

/** A box of four or more kicks as the I does, and any other as the T. */
export const srsKicksOf = ({ size }: Picture): KickTable =>
  [0, 1, 2, 3].map((from) => [0, 1, 2, 3].map((quarters) => kicksFor(size >= 4, from, quarters)));

/** The wall kicks of the seven pieces. O always fits in place, so it never gets past the first. */
export const SRS_KICKS = PICTURES.map(srsKicksOf);
