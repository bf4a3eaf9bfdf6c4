import { IN_PLACE, offsetOf, type Shape } from '../core/grid.js';
import { parseShape, rotationsAbout } from './shapes.js';

const I = 0;
const O = 3;

/** The shapes of the Super Rotation System: quarter turns of each piece's box. */
export const SRS_SHAPES: Shape[][] = ['/####', '#/###', '..#/###', '##/##', '.##/##', '.#/###', '##/.##'].map(
  (picture, kind) => {
    const centre = kind === I ? 1.5 : kind === O ? 0.5 : 1;
    return rotationsAbout(parseShape(picture), [centre, centre], [kind === O ? 4 : 3, -2]);
  },
);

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

function kicksFor(kind: number, from: number, quarters: number): readonly number[] {
  if (quarters === 0) return IN_PLACE;
  if (quarters === 2) return kind === I ? IN_PLACE : HALF_KICKS[from];
  return (kind === I ? I_KICKS : QUARTER_KICKS)[quarters === 1 ? from : from + 4];
}

/** The wall kicks that each rotation tries. O always fits in place, so it never gets past the first. */
export const SRS_KICKS = SRS_SHAPES.map((rotations, kind) =>
  rotations.map((_, from) => [0, 1, 2, 3].map((quarters) => kicksFor(kind, from, quarters))),
);
