import { once } from 'node:events';
import { createGame } from 'tetromino-kit/engine';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createLeaderboardServer } from './server.js';

let server;
beforeEach(() => once((server = createLeaderboardServer('dist').listen(0, '127.0.0.1')), 'listening'));
afterEach(() => server.close().closeAllConnections());

const call = (method, path, body) =>
  fetch(`http://127.0.0.1:${server.address().port}/api/${path}`, { method, body: JSON.stringify(body) });
const newSeed = async () => (await (await call('POST', 'seed')).json()).seed;
const table = async () => (await call('GET', 'scores')).json();

function play(options) {
  const game = createGame(options);
  game.start();
  game.press('softDrop');
  game.tick(1e6);
  return { name: 'AAA', seed: options.seed, replay: game.getReplay(), score: game.getState().score };
}

test('ranks the score that it computed, not the one that is claimed', async () => {
  const entry = play({ seed: await newSeed() });
  await call('POST', 'scores', { ...entry, score: 999_999 });
  expect(await table()).toMatchObject([{ name: 'AAA', score: entry.score }]);
});

test.each([
  ['forged, with easy pieces', (seed) => play({ seed, pieces: 'IIII' }), 422],
  [
    'forged, with an edited replay',
    (seed) => ({ ...play({ seed }), replay: `${play({ seed }).replay}D` }),
    422,
  ],
  ["forged, with a seed of the player's own", () => play({ seed: 'lucky' }), 409],
  ['oversized', (seed) => ({ ...play({ seed }), replay: 'A'.repeat(300_000) }), 413],
  ['not an entry', () => null, 400],
])('refuses an entry that is %s', async (_, make, status) => {
  expect((await call('POST', 'scores', make(await newSeed()))).status).toBe(status);
  expect(await table()).toEqual([]);
});

test('refuses an entry that is repeated, under a fresh seed too', async () => {
  const entry = play({ seed: await newSeed() });
  const statuses = [];
  for (const seed of [entry.seed, entry.seed, await newSeed()])
    statuses.push((await call('POST', 'scores', { ...entry, seed })).status);
  expect([statuses, (await table()).length]).toEqual([[200, 409, 422], 1]);
});
