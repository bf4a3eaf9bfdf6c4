import { expect, test } from 'vitest';
import games from '../fixtures/console-games.json';
import {
  bottomOf,
  cellsOf,
  dropPiece,
  gather,
  leftOf,
  sorted,
  started,
  tap,
  ticksUntilChange,
} from './helpers.js';

const KEYS = { R: 'right', L: 'left', D: 'softDrop', Z: 'rotateCw' };

function screenOf({ board, clearing, piece }) {
  const rows = board.map((row, y) => [...(clearing.includes(y) ? '='.repeat(10) : row)]);
  for (const [x, y] of piece.cells) rows[y][x] = piece.type;
  return rows.map((row) => row.join(''));
}

test.each(games)('shows every tick of the recorded game $name', ({ pieces, ticks, finalScore }) => {
  const game = started({ rules: 'console', pieces });
  const screen = Array(17).fill('..........');
  let score = 0;
  ticks.forEach((tick, index) => {
    expect(game.getState().status).toBe('playing');
    for (const [key, button] of Object.entries(KEYS))
      game[tick.keys.includes(key) ? 'press' : 'release'](button);
    game.tick();
    Object.assign(screen, tick.rows);
    score = tick.score ?? score;
    expect(`${screenOf(game.getState())} ${game.getState().score}`, `tick ${index}`).toBe(
      `${screen} ${score}`,
    );
  });
  expect(game.getState()).toMatchObject({ status: 'over', outcome: 'toppedOut', score: finalScore });
});

test.each(
  Object.entries({
    I: '..X...X...X...X.',
    T: '..X..XX...X.....',
    O: '.....XX..XX.....',
    Z: '..X..XX..X......',
    S: '.X...XX...X.....',
    L: '.X...X...XX.....',
    J: '..X...X..XX.....',
  }),
)("turns %s by the program's index formulas", (pieces, shape) => {
  const game = started({ rules: 'console', pieces });
  const formulas = [
    (x, y) => 4 * y + x,
    (x, y) => 12 + y - 4 * x,
    (x, y) => 15 - 4 * y - x,
    (x, y) => 3 - y + 4 * x,
  ];
  for (const indexAt of formulas) {
    const box = [...Array(16).keys()].map((index) => [index % 4, index >> 2]);
    const expected = box.filter(([x, y]) => shape[indexAt(x, y)] === 'X').map(([x, y]) => [x + 5, y]);
    expect(sorted(cellsOf(game))).toEqual(sorted(expected));
    game.tick();
    tap(game, 'rotateCw');
    game.tick();
  }
});

test('opens with T whatever the seed', () => {
  for (const seed of [1, 2, 3]) expect(started({ rules: 'console', seed }).getState().piece.type).toBe('T');
});

test('a tap between two reads counts for the next one, once', () => {
  const game = started({ rules: 'console' });
  tap(game, 'left');
  expect(leftOf(game)).toBe(6);
  game.tick(5);
  expect(leftOf(game)).toBe(5);
});

test('startLevel sets the interval, and level 12 is the fastest', () => {
  const game = started({ rules: 'console', startLevel: 11 });
  const levels = gather(game, 'levelUp');
  expect(ticksUntilChange(game, bottomOf)).toBe(10);
  game.tick(90);
  expect(ticksUntilChange(game, bottomOf)).toBe(9);
  game.tick(400);
  expect(levels).toEqual([{ level: 12 }]);
});

test('speedUp: pieces waits for the tenth lock', () => {
  const game = started({
    rules: { extends: 'console', speedUp: 'pieces', height: 40 },
    pieces: 'O'.repeat(12),
  });
  for (let piece = 0; piece < 9; piece++) dropPiece(game);
  expect(game.getState().level).toBe(1);
  dropPiece(game);
  expect(game.getState().level).toBe(2);
});
