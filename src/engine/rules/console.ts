import { LEFT, RIGHT, ROTATE_CW, SOFT_DROP } from '../buttons.js';
import { consoleDriver } from './console-driver.js';
import type { RuleSet } from './rule-set.js';
import { parseShape, rotationsAbout } from './shapes.js';

const PICTURES = [
  '..#/..#/..#/..#',
  '..#/..#/.##',
  '.#/.#/.##',
  '/.##/.##',
  '.#/.##/..#',
  '..#/.##/..#',
  '..#/.##/.#',
];

/** The C++ Windows-console tutorial game, as its program behaves. */
export const consoleRules: RuleSet = {
  driver: consoleDriver,
  defaults: {
    width: 10,
    height: 17,
    previews: 1,
    hold: false,
    ghost: false,
    randomizer: 'uniform',
    gravity: [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9],
    lockDelay: 0,
    lineScores: [200, 400, 800, 1600],
    speedUp: 'steps',
  },
  tickRate: 20,
  firstLevel: 1,
  lastLevel: 12,
  buttons: LEFT | RIGHT | SOFT_DROP | ROTATE_CW,
  // The program's four index formulas are quarter turns of a 4 × 4 box about its centre.
  shapes: PICTURES.map((picture) => rotationsAbout(parseShape(picture), [1.5, 1.5], [5, 0])),
  polled: true,
  showsLastPiece: true,
  opening: 'T',
};
