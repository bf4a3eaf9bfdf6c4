import type { Button } from './types.js';

/** Every button. The order is part of the replay format, and gives each button its bit below. */
export const BUTTONS: readonly Button[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
];

export const LEFT = 1;
export const RIGHT = 2;
export const SOFT_DROP = 4;
export const HARD_DROP = 8;
export const ROTATE_CW = 16;
export const ROTATE_CCW = 32;
export const ROTATE_180 = 64;
export const HOLD = 128;

/** The bit of a button. */
export const bitOf = (button: Button): number => 1 << BUTTONS.indexOf(button);

/** How many clockwise quarter turns a rotate button makes. */
export const quarterTurnsOf = (bit: number): number => (bit === ROTATE_CW ? 1 : bit === ROTATE_180 ? 2 : 3);
