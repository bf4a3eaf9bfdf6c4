import { createGameStore } from 'tetromino-kit';
import { createBot } from 'tetromino-kit/bot';
import { createGame } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { refusal, RULE_NAMES, started, verifyAsStated } from '../engine/helpers.js';

test.each([
  ...RULE_NAMES.map((rules) => ({ rules })),
  { startLevel: 20 },
  { rules: 'nes', startLevel: 19 },
  { rules: 'console', startLevel: 12 },
  { rules: { extends: 'guideline', width: 40, height: 40 } },
])('clears 40 lines of %o, as an ordinary replay', (options) => {
  for (const piecesPerSecond of [Infinity, 1.5]) {
    const game = started({ ...options, seed: 3, mode: 'sprint' });
    createBot(game, { piecesPerSecond }).tick(1e6);
    expect(game.getState().outcome).toBe('completed');
    expect(verifyAsStated(game.getReplay())).toEqual(game.getState());
  }
});

test.each([
  ['guideline', 1],
  ['guideline', 3],
  ['winapi', 0.5],
  ['nes', 0.5],
  ['console', 0.4],
])('in %s keeps a pace of %f', (rules, piecesPerSecond) => {
  const game = started({ rules, mode: 'zen' });
  const ticks = Math.round(game.getState().tickRate * 100);
  createBot(game, { piecesPerSecond }).tick(ticks);
  expect(game.getState().ticks).toBe(ticks);
  expect(game.getState().stats.pieces / 100 / piecesPerSecond).toBeCloseTo(1, 1);
});

test('plays the same however its ticks are grouped', () => {
  const [whole, parts] = [started(), started()];
  createBot(whole).tick(700);
  const bot = createBot(parts);
  for (let call = 0; call < 100; call++) bot.tick(7);
  expect(parts.getReplay()).toBe(whole.getReplay());
});

test('is not swayed by pieces that a player cannot see', () => {
  const [a, b] = ['TSZLIIII', 'TSZLOOOO'].map((pieces) => {
    const game = started({ rules: { extends: 'guideline', previews: 0 }, pieces });
    const bot = createBot(game);
    while (game.getState().stats.pieces < 4) bot.tick();
    return game.getState().board;
  });
  expect(a).toEqual(b);
});

test('plays a store, through a restart, and leaves a game that is not playing alone', () => {
  const store = createGameStore({ seed: 1 });
  const bot = createBot(store);
  bot.tick(100);
  expect(store.getState().status).toBe('ready');
  for (const action of ['start', 'restart']) {
    store.getState().actions[action]();
    bot.tick(1200);
    expect(store.getState().lines).toBeGreaterThan(10);
  }
});

test('refuses a bad pace, or something that is no game', () => {
  expect(() => createBot(createGame(), { piecesPerSecond: 0 })).toThrow(
    refusal('invalid-option', /piecesPerSecond 0/),
  );
  expect(() => createBot({})).toThrow(refusal('invalid-option', /game/));
});

test('gets past a cell above the top, which it cannot see', () => {
  const game = started({ mode: { type: 'dig', rows: 19 }, seed: 20 });
  let moves = 0;
  const press = (button) =>
    ++moves > 5000 ? expect.fail('The bot is going in circles.') : game.press(button);
  createBot({ ...game, press }).tick(1000);
  expect(game.getState().ticks).toBeGreaterThan(241);
});
