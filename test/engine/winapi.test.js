import { expect, test } from 'vitest';
import { bottomOf, cellsOf, dropPiece, leftOf, stackOf, started, tap, ticksUntilChange } from './helpers.js';

const FIGURES = { I: '1357', S: '2457', Z: '3546', T: '3547', L: '2357', J: '3576', O: '2345' };
const winapi = (options) => started({ rules: 'winapi', ...options });

test.each(Object.entries(FIGURES))(
  '%s spawns as its figure and turns about its second cell',
  (pieces, figure) => {
    const game = winapi({ pieces });
    expect(cellsOf(game)).toEqual([...figure].map((n) => [n % 2, Math.floor(n / 2)]));
    tap(game, 'right right right');
    for (let turn = 0; turn < 4; turn++) {
      const [x0, y0] = cellsOf(game)[1];
      const expected = cellsOf(game).map(([x, y]) => [x0 - (y - y0), y0 + (x - x0)]);
      tap(game, 'rotateCw');
      expect(cellsOf(game)).toEqual(expected);
    }
  },
);

test('T turns at its spawn, and I is refused by the wall', () => {
  const [t, i] = ['T', 'I'].map((pieces) => winapi({ pieces }));
  const upright = cellsOf(i);
  tap(t, 'rotateCw');
  tap(i, 'rotateCw');
  expect(cellsOf(t)).toEqual([
    [2, 2],
    [1, 2],
    [1, 1],
    [0, 2],
  ]);
  expect(cellsOf(i)).toEqual(upright);
});

test('falls every 20 ticks, or every tick with softDrop, and each fall restarts the count', () => {
  const game = winapi();
  expect(game.getState().tickRate).toBe(30);
  expect(ticksUntilChange(game, bottomOf)).toBe(20);
  game.tick(7);
  game.press('softDrop');
  expect([ticksUntilChange(game, bottomOf), ticksUntilChange(game, bottomOf)]).toEqual([1, 1]);
  game.release('softDrop');
  expect(ticksUntilChange(game, bottomOf)).toBe(20);
});

test('a held shift repeats after 8 ticks, then every 2, whatever the handling', () => {
  const game = winapi({ pieces: 'O', handling: { das: 1 } });
  game.press('right');
  expect(leftOf(game)).toBe(1);
  expect([0, 1, 2].map(() => ticksUntilChange(game, leftOf))).toEqual([8, 2, 2]);
});

test('a lock removes full rows and spawns at once, for 100 a row', () => {
  const game = winapi({ pieces: 'OT', board: ['..GGGGGGGG', '..GGGGGGGG'] });
  dropPiece(game);
  expect(game.getState()).toMatchObject({
    score: 200,
    lines: 2,
    level: 1,
    clearing: [],
    piece: { type: 'T' },
  });
  expect(stackOf(game)).toEqual([]);
});

test('ends when a new piece does not fit, or one locks above the top', () => {
  const blocked = winapi({ pieces: 'OO', board: Array(17).fill('GG........') });
  dropPiece(blocked);
  expect(blocked.getState().outcome).toBe('toppedOut');

  const above = winapi({ pieces: 'IO', board: Array(17).fill('.......G..') });
  tap(above, 'right right rotateCw rotateCw right right right right');
  expect(cellsOf(above)).toContainEqual([7, -1]);
  dropPiece(above);
  expect(above.getState().outcome).toBe('toppedOut');
});
