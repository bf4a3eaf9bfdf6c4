import fc from 'fast-check';
import { createGame, resumeGame, verifyReplay } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { BUTTONS } from '../../src/engine/buttons.js';
import { gather, refusal, started, tap, verifyAsStated } from './helpers.js';

const practising = (options) => started({ practice: true, ...options });
const rowOf = (game) => game.getState().piece.cells[0][1];
const withoutTime = (game) => ({ ...game.getState(), ticks: 0 });

test.each([1, 25])(
  'on level %i nothing falls or locks by itself, and a held soft drop works',
  (startLevel) => {
    const game = practising({ startLevel, pieces: 'O' });
    const top = rowOf(game);
    game.tick(1e6);
    expect([top, rowOf(game)]).toEqual([-1, -1]);
    game.press('softDrop');
    game.tick(9);
    expect(rowOf(game)).toBe(3);
    game.tick(1e6);
    tap(game, Array(40).fill('left right').join(' '));
    game.tick(1e6);
    expect([rowOf(game), game.getState().stats.pieces]).toEqual([18, 0]);
    game.press('left');
    game.tick(60);
    expect(game.getState().piece.cells[0][0]).toBe(0);
  },
);

test('undo brings a piece back as it spawned: before a hold, and before a turn that was kept through a clear', () => {
  const game = practising({ board: ['GGG....GGG'], pieces: 'ITOS' });
  const first = withoutTime(game);
  tap(game, 'hardDrop');
  const calm = game.fork();
  calm.tick(12);
  tap(game, 'hold rotateCw');
  game.press('left');
  game.tick(30);
  tap(game, 'hardDrop');
  game.undo();
  game.tick(30);
  expect(withoutTime(game)).toEqual(withoutTime(calm));
  game.undo();
  expect(withoutTime(game)).toEqual(first);
  tap(game, 'hold');
  game.undo();
  expect(withoutTime(game)).toEqual(first);
});

test('undo works after the end and while paused, and keeps the listeners and the handling', () => {
  const game = practising({ pieces: 'T', mode: { type: 'puzzle', goal: { lines: 1 } } });
  const ends = gather(game, 'gameOver');
  game.setHandling({ das: 3 });
  tap(game, 'hardDrop');
  game.undo();
  game.press('left');
  game.tick(7);
  expect([game.getState().status, Math.min(...game.getState().piece.cells.map(([x]) => x))]).toEqual([
    'playing',
    0,
  ]);
  game.pause();
  game.undo();
  expect(game.getState().status).toBe('paused');
  game.resume();
  tap(game, 'hardDrop');
  expect(ends.map(({ outcome }) => outcome)).toEqual(['outOfPieces', 'outOfPieces']);
});

test('under random play, each undo gives the state of that spawn, tick(n) is n ticks, and the replay is the game', () => {
  const button = fc.constantFrom(...BUTTONS, 'hardDrop');
  const inputs = fc.array(
    fc.oneof(
      fc.tuple(fc.constantFrom('press', 'release', 'release'), button),
      fc.tuple(fc.constant('tick'), fc.nat(40)),
    ),
    { minLength: 100, maxLength: 300, size: 'max' },
  );
  let lines = 0;
  const check = (seed, script) => {
    const options = { seed, rules: { extends: 'guideline', width: 4, height: 30 } };
    const [game, stepwise] = [practising(options), practising(options)];
    const spawns = [withoutTime(game)];
    game.on('lock', () => {
      const calm = game.fork();
      calm.pause();
      calm.resume();
      calm.tick(12);
      spawns.push(withoutTime(calm));
    });
    for (const [name, value] of script) {
      game[name](value);
      if (name !== 'tick') stepwise[name](value);
      else for (let tick = 0; tick < value; tick++) stepwise.tick();
    }
    expect(stepwise.getState()).toEqual(game.getState());
    lines += game.getState().lines;

    const restored = resumeGame(game.getReplay());
    restored.resume();
    for (const spawn of spawns.slice(0, -1).reverse()) {
      for (const each of [game, restored]) each.undo();
      expect([game, restored].map(withoutTime)).toEqual([spawn, spawn]);
      expect(verifyAsStated(game.getReplay())).toEqual({ ...game.getState(), status: 'paused' });
    }
  };
  fc.assert(fc.property(fc.nat(), inputs, check), { seed: 1, numRuns: 40 });
  expect(lines).toBeGreaterThan(10);
});

test('only a practice game is written in format 2, and it verifies only where it is expected', () => {
  const [practice, plain] = [true, false].map((each) => started({ practice: each }).getReplay());
  expect([practice[0], plain]).toEqual(['C', started({}).getReplay()]);
  expect(verifyReplay(practice, { practice: true }).status).toBe('paused');
  expect(() => verifyReplay(practice, {})).toThrow(refusal('replay-mismatch', /practice true, but false/));
  expect(() => verifyReplay(plain, { practice: true })).toThrow(refusal('replay-mismatch', /practice false/));
});

test.each([
  [() => createGame({ practice: 'yes' }), /practice "yes"/],
  [() => createGame({ practice: true, rules: 'nes' }), /rules "nes".*practice/],
  [() => createGame({ practice: true, mode: 'versus' }), /mode "versus"/],
  [
    () =>
      createGame({
        practice: true,
        startLevel: 40,
        rules: { extends: 'guideline', gravity: Array(50).fill(5) },
      }),
    /startLevel 40/,
  ],
  [() => started({}).undo(), /practice false/],
])('refuses %s', (call, message) => expect(call).toThrow(refusal('invalid-option', message)));
