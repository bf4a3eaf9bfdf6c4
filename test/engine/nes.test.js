import { expect, test } from 'vitest';
import { nesLevelAt } from '../../src/engine/rules/nes-driver.js';
import {
  bottomOf,
  cellsOf,
  dropPiece,
  gather,
  hasPiece,
  leftOf,
  piecesLocked,
  sorted,
  stackOf,
  started,
  tap,
  ticksUntilChange,
} from './helpers.js';

const nes = (options) => started({ rules: 'nes', ...options });
const step = (game, button) => (tap(game, button), game.tick());

test.each(
  Object.entries({
    T: ['-1,0 0,0 1,0 0,1', '0,-1 -1,0 0,0 0,1', '-1,0 0,0 1,0 0,-1', '0,-1 0,0 1,0 0,1'],
    J: ['-1,0 0,0 1,0 1,1', '0,-1 0,0 -1,1 0,1', '-1,-1 -1,0 0,0 1,0', '0,-1 1,-1 0,0 0,1'],
    L: ['-1,0 0,0 1,0 -1,1', '-1,-1 0,-1 0,0 0,1', '1,-1 -1,0 0,0 1,0', '0,-1 0,0 0,1 1,1'],
    Z: ['-1,0 0,0 0,1 1,1', '1,-1 0,0 1,0 0,1'],
    S: ['0,0 1,0 -1,1 0,1', '0,-1 0,0 1,0 1,1'],
    I: ['-2,0 -1,0 0,0 1,0', '0,-2 0,-1 0,0 0,1'],
    O: ['-1,0 0,0 -1,1 0,1'],
  }),
)('%s turns both ways through its table', (pieces, table) => {
  for (const [button, stride] of [
    ['rotateCw', 1],
    ['rotateCcw', 3],
  ]) {
    const game = nes({ pieces });
    for (let turn = 0; turn <= 4; turn++) {
      expect(sorted(cellsOf(game).map(([x, y]) => [x - 5, y]))).toEqual(
        table[(turn * stride) % table.length].split(' ').sort(),
      );
      step(game, button);
    }
  }
});

test('has no hold, ghost, hard drop or half turn', () => {
  const game = nes({ pieces: 'T' });
  const { piece } = game.getState();
  step(game, 'hold hardDrop rotate180');
  expect(game.getState()).toMatchObject({
    piece,
    hold: null,
    canHold: false,
    ghost: null,
    level: 0,
    tickRate: 60.0988,
  });
});

test('gravity follows the table, after the first piece has waited 96 ticks', () => {
  const table = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, ...Array(10).fill(2), 1];
  table.forEach((ticks, startLevel) => {
    const game = nes({ startLevel });
    expect([ticksUntilChange(game, bottomOf), ticksUntilChange(game, bottomOf)]).toEqual([96 + ticks, ticks]);
  });
});

test('a held shift moves on its first tick, after 16 more, then every 6', () => {
  const game = nes({ pieces: 'O' });
  game.press('left');
  expect([0, 1, 2, 3].map(() => ticksUntilChange(game, leftOf))).toEqual([1, 16, 6, 6]);
});

test('a blocked shift charges the counter, which stands still between pieces', () => {
  const game = nes({ pieces: 'OO', startLevel: 29 });
  game.tick(96);
  for (let shift = 0; shift < 4; shift++) step(game, 'left');
  game.press('left');
  ticksUntilChange(game, piecesLocked);
  ticksUntilChange(game, hasPiece);
  expect(ticksUntilChange(game, leftOf)).toBe(1);
});

test('the counter stands still while softDrop is held', () => {
  const game = nes({ pieces: 'O' });
  game.press('left');
  game.tick(11);
  game.press('softDrop');
  game.tick(12);
  game.release('softDrop');
  expect(ticksUntilChange(game, leftOf)).toBe(6);
});

test('a soft drop falls on its third tick, then every second, until a shift cancels it', () => {
  const game = nes({ pieces: 'O' });
  game.press('softDrop');
  expect([0, 1, 2].map(() => ticksUntilChange(game, bottomOf))).toEqual([3, 2, 2]);
  tap(game, 'left');
  expect([ticksUntilChange(game, bottomOf), leftOf(game)]).toEqual([48, 3]);
});

test('only the last unbroken soft drop scores, and each piece needs a new press', () => {
  const game = nes({ pieces: 'OO' });
  game.press('softDrop');
  game.tick(11);
  game.release('softDrop');
  game.tick();
  game.press('softDrop');
  ticksUntilChange(game, piecesLocked);
  expect(game.getState().score).toBe(18 - 5);
  ticksUntilChange(game, hasPiece);
  expect(ticksUntilChange(game, bottomOf)).toBe(48);
});

test.each([
  [0, 10],
  [1, 10],
  [2, 12],
  [5, 12],
  [6, 14],
  [10, 16],
  [13, 16],
  [14, 18],
  [17, 18],
])('a lock %i rows up is followed by %i ticks', (rows, ticks) => {
  const game = nes({ pieces: 'O', board: Array(rows).fill('....G.....') });
  dropPiece(game);
  expect(ticksUntilChange(game, hasPiece)).toBe(ticks);
});

test('a clear adds 17 to 20 ticks, ending on a tick divisible by 4', () => {
  const added = [0, 1, 2, 3].map((delay) => {
    const game = nes({ pieces: 'I', board: ['GGG....GGG'] });
    game.tick(delay);
    dropPiece(game);
    const ticks = ticksUntilChange(game, (each) => each.getState().clearing.length);
    expect([game.getState().ticks % 4, ticksUntilChange(game, hasPiece)]).toEqual([0, 10]);
    return ticks;
  });
  expect(added.sort()).toEqual([17, 18, 19, 20]);
});

test.each([
  [1, 0, 40],
  [2, 0, 100],
  [3, 4, 1500],
  [4, 18, 22_800],
])('%i lines at level %i score %i', (lines, startLevel, score) => {
  const game = nes({ pieces: 'I', startLevel, board: Array(lines).fill('GGGGG.GGGG') });
  step(game, 'rotateCw');
  ticksUntilChange(game, piecesLocked);
  expect(game.getState().score).toBe(score);
});

test('a clear scores with the level after it', () => {
  const game = nes({ pieces: 'III', board: Array(12).fill('GGGGG.GGGG') });
  const clears = gather(game, 'lineClear');
  for (const _ of 'III') {
    step(game, 'rotateCw');
    dropPiece(game);
    ticksUntilChange(game, hasPiece);
  }
  expect(clears.map(({ points }) => points)).toEqual([1200, 1200, 2400]);
});

test.each([
  [0, 10],
  [5, 60],
  [9, 100],
  [15, 100],
  [16, 110],
  [18, 130],
  [19, 140],
])('level %i ends at %i lines', (start, lines) => {
  expect([0, lines - 1, lines, lines + 9, lines + 10].map((each) => nesLevelAt(start, each) - start)).toEqual(
    [0, 0, 1, 1, 2],
  );
});

test('cells above the top vanish, and the game ends only on an overlapping lock', () => {
  const game = nes({ pieces: 'IO', board: Array(18).fill('.....G....') });
  step(game, 'rotateCw');
  dropPiece(game);
  expect(stackOf(game).join('').match(/I/g)).toHaveLength(2);
  ticksUntilChange(game, hasPiece);
  expect(game.getState().status).toBe('playing');
  game.tick(48);
  expect(game.getState().outcome).toBe('toppedOut');
});
