import { expect, test } from 'vitest';
import { finish } from '../../src/engine/core/game-data.js';
import { gameOf } from '../../src/engine/game.js';
import { prepare } from '../../src/engine/inputs.js';
import { resolveOptions } from '../../src/engine/options/setup.js';
import { tap } from './helpers.js';

function startedWith(options, ...more) {
  const setup = resolveOptions(options);
  const game = gameOf(prepare({ ...setup, plugins: [...setup.plugins, ...more] }));
  game.start();
  return game;
}

const pointForEachPress = {
  wrapDriver: (inner) => ({ ...inner, press: (game, bit) => (game.score++, inner.press(game, bit)) }),
};

test("a plug-in adds to practice's driver", () => {
  const game = startedWith({ practice: true, pieces: 'O' }, pointForEachPress);
  const { cells } = game.getState().piece;
  tap(game, 'left');
  game.tick(600);
  expect(game.getState()).toMatchObject({ score: 1, piece: { cells: cells.map(([x, y]) => [x - 1, y]) } });
});

test('plug-ins see a lock in order, until one ends the game', () => {
  const seen = [];
  const game = startedWith(
    { mode: 'versus', pieces: 'OO' },
    { afterLock: ({ field }) => seen.push(field.height - field.top) },
    { afterLock: (data) => finish(data, 'completed') },
    { afterLock: () => seen.push('too late') },
  );
  game.receiveGarbage({ rows: 3, hole: 0 });
  game.tick(20);
  tap(game, 'hardDrop');
  // Versus comes first, so its three rows have risen under the O.
  expect([seen, game.getState().outcome]).toEqual([[5], 'completed']);
});
