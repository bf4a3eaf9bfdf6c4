import { expect, onTestFinished, test, vi } from 'vitest';
import { createFinesseCounter } from '../../src/bot/finesse/counter.js';
import { guidelineDriver } from '../../src/engine/rules/guideline-driver.js';
import { started, tap } from '../engine/helpers.js';

const judged = (game) => createFinesseCounter()(game.getReplay());

/** The shortest way to each place of a piece on an empty board, by its turns and then from left to right. */
function waysOf(type, turns) {
  const ways = new Map();
  for (let column = 0; column < 10; column++) {
    const game = started({ pieces: type });
    for (const button of [
      ...Array(turns).fill('rotateCw'),
      ...Array(5).fill('left'),
      ...Array(column).fill('right'),
    ])
      tap(game, button);
    const place = `${game.getState().ghost.cells}`;
    tap(game, 'hardDrop');
    ways.set(place, judged(game).last.shortest);
  }
  return [...ways.values()];
}

test('on an empty board, no place needs more than two shifts and two quarter turns', () => {
  const ways = [...'IJLOSTZ'].flatMap((type) => [0, 1, 2, 3].flatMap((turns) => waysOf(type, turns)));
  const turnsIn = (way) => way.filter((move) => move.startsWith('rotate')).length;
  expect(ways.length).toBe(240);
  expect([Math.max(...ways.map(turnsIn)), Math.max(...ways.map((way) => way.length - turnsIn(way)))]).toEqual(
    [2, 2],
  );
});

test.each([
  ['O', 0, '1 2 2 1 0 1 2 2 1'],
  ['I', 0, '1 2 1 0 1 2 1'],
  ['I', 1, '2 2 2 2 1 1 2 2 2 2'],
  ['T', 0, '1 2 1 0 1 2 2 1'],
  ['T', 1, '2 2 3 2 1 2 3 3 2'],
  ['T', 2, '3 4 3 2 3 4 4 3'],
  ['T', 3, '2 3 2 1 2 3 3 2 2'],
  ['S', 1, '2 2 2 1 1 2 3 2 2'],
])('%s after %i turns takes %s presses, from left to right', (type, turns, presses) => {
  expect(
    waysOf(type, turns)
      .map(({ length }) => length)
      .join(' '),
  ).toBe(presses);
});

test('a held shift is one press, and four taps to the same place are a fault', () => {
  const game = started({ pieces: 'OO' });
  game.press('left');
  game.tick(30);
  game.release('left');
  tap(game, 'hardDrop');
  expect(judged(game)).toEqual({ faults: 0, last: { presses: 1, shortest: ['holdLeft'] } });
  tap(game, 'right right right right softDrop hardDrop');
  expect(judged(game)).toEqual({ faults: 1, last: { presses: 4, shortest: ['holdRight'] } });
});

test('a piece that needed a soft drop is not judged, a half turn is two presses, and a hold starts the count anew', () => {
  const game = started({ board: ['GGGG......', '..........', '..........'], pieces: 'OITT' });
  tap(game, `${Array(19).fill('softDrop').join(' ')} left left left left right left hardDrop`);
  expect(judged(game)).toEqual({ faults: 0, last: null });
  tap(game, 'left right hold rotate180 hardDrop');
  expect(judged(game)).toMatchObject({ faults: 0, last: { presses: 2 } });
});

test('one judge follows a game through clears and undo as a new one does', () => {
  const game = started({ practice: true, board: ['GGG....GGG'], pieces: 'IOOO' });
  const judge = createFinesseCounter();
  const steps = [
    () => tap(game, 'left right hardDrop'),
    () => game.tick(20),
    () => tap(game, 'left left left left hardDrop'),
    game.undo,
    () => tap(game, 'left hardDrop'),
  ];
  const faults = steps.map((step) => {
    step();
    expect(judge(game.getReplay())).toEqual(judged(game));
    return judged(game).faults;
  });
  expect(faults).toEqual([1, 1, 2, 1, 1]);
});

test("a press on the tick on which a piece locks by itself is the next piece's", () => {
  const game = started({ pieces: 'OO' });
  while (game.getState().stats.pieces === 0) game.tick();
  tap(game, 'left hardDrop');
  expect(judged(game)).toEqual({ faults: 0, last: { presses: 1, shortest: ['left'] } });
});

test('a key that is held through pauses is one press, and quick taps are each one', () => {
  const game = started({ pieces: 'OO' });
  game.press('left');
  for (const ticks of [4, 0, 30]) {
    game.tick(ticks);
    game.pause();
    game.resume();
    game.press('left');
  }
  game.release('left');
  tap(game, 'hardDrop');
  expect(judged(game)).toEqual({ faults: 0, last: { presses: 1, shortest: ['holdLeft'] } });
  for (const [down, up] of [
    [1, 0],
    [1, 0],
    [3, 1],
    [3, 1],
  ]) {
    game.press('right');
    game.tick(down);
    game.release('right');
    game.tick(up);
  }
  tap(game, 'hardDrop');
  expect(judged(game)).toEqual({ faults: 1, last: { presses: 4, shortest: ['holdRight'] } });
});

test('after an undo, only the last few pieces of a long game are judged again', () => {
  const press = vi.spyOn(guidelineDriver, 'press');
  onTestFinished(() => press.mockRestore());
  const game = started({ practice: true, mode: 'zen' });
  const judge = createFinesseCounter();
  const play = (count) => {
    for (let piece = 0; piece < count; piece++) {
      tap(game, piece % 3 ? 'left right hardDrop' : 'left hardDrop');
      game.tick(20);
      judge(game.getReplay());
    }
  };
  play(130);
  for (let undos = 1; undos <= 40; undos++) {
    game.undo();
    press.mockClear();
    const count = judge(game.getReplay());
    expect(press.mock.calls.length).toBeLessThanOrEqual(3 * 25);
    if (undos % 6 === 0) expect(count).toEqual(judged(game));
  }
  play(40);
  press.mockClear();
  expect(judge(game.getReplay())).toEqual(judged(game));
  expect(press.mock.calls.length).toBeGreaterThan(300);
});
