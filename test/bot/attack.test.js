import { createBot } from 'tetromino-kit/bot';
import { createMatch, verifyMatch } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { gather, refusal, started } from '../engine/helpers.js';

const AT_ONCE = { level: 'expert', piecesPerSecond: Infinity };

function playPieces(game, options, count) {
  const bot = createBot(game, options);
  while (game.getState().status === 'playing' && game.getState().stats.pieces < count) bot.tick();
  return game.getState();
}

test('expert attacks with spins and back-to-back, far more than a well for the I gives', () => {
  const game = started({ mode: 'versus', seed: 1 });
  const [attacks, locks] = [gather(game, 'attack'), gather(game, 'lock')];
  const { stats, outcome } = playPieces(game, { level: 'expert' }, 100);
  expect(attacks.reduce((sum, { rows }) => sum + rows, 0)).toBeGreaterThan(60);
  expect([outcome, stats.spins > 5, locks.some(({ backToBack }) => backToBack)]).toEqual([null, true, true]);
});

test.each([
  ['easy', 0.7],
  ['medium', 1.1],
  ['hard', 1.8],
])('%s keeps its pace of %d', (level, pace) => {
  const { ticks, stats } = playPieces(started({ mode: 'versus', seed: 2 }), { level }, 40);
  expect((60 * stats.pieces) / ticks).toBeCloseTo(pace, 1);
});

test.each(['easy', 'expert'])('%s makes the same move in two games that look the same', (level) => {
  // The seeds and the holes of the waiting garbage differ, and the screen shows neither.
  const boards = [1, 2].map((seed) => {
    const game = started({ mode: 'versus', seed, pieces: 'TIOLJSZTI', board: ['GG..GGGG.G'] });
    game.receiveGarbage({ rows: 3, hole: seed });
    const locks = gather(game, 'lock');
    playPieces(game, { level }, 1);
    return locks[0].cells;
  });
  expect(boards[0]).toEqual(boards[1]);
});

test('it cancels garbage that would bury it, rather than save the lines for more', () => {
  const game = started({
    mode: 'versus',
    pieces: 'OIIIII',
    board: Array(13).fill('GGGGGGGG..').with(12, 'G.GGGGGGGG'),
  });
  game.receiveGarbage({ rows: 8, hole: 0 });
  game.tick(20);
  expect(playPieces(game, AT_ONCE, 1)).toMatchObject({ outcome: null, lines: 2 });
});

test('it digs out when it is buried', () => {
  const { board, outcome } = playPieces(started({ mode: { type: 'dig', rows: 14 }, seed: 3 }), AT_ONCE, 70);
  expect([outcome === 'toppedOut', board.filter((row) => row.includes('G')).length < 7]).toEqual([
    false,
    true,
  ]);
});

test.each([
  [{ startLevel: 20 }],
  [{ startLevel: 13 }],
  [{ rules: { extends: 'guideline', width: 6, hold: false, previews: 1, ghost: false } }],
  [{ rules: { extends: 'guideline', width: 14, previews: 0 } }],
  [{ rules: { extends: 'guideline', height: 30 } }],
  [{ rules: 'nes', mode: 'marathon' }],
])('hard plays 40 pieces under %j', (options) => {
  const state = playPieces(started({ mode: 'versus', seed: 1, ...options }), { level: 'hard' }, 40);
  expect([state.outcome, state.lines > 4]).toEqual([null, true]);
});

test('bots share a clock through act, and one seed gives one match, which verifies', () => {
  const [replay, again] = [1, 2].map(() => {
    const match = createMatch({ seed: 5 });
    const bots = ['easy', 'hard'].map((level, seat) => createBot(match.games[seat], { level }));
    match.start();
    bots[1].act();
    expect(match.games[1].getState().ticks).toBe(0);
    while (match.getState().status === 'playing') (bots.forEach((bot) => bot.act()), match.tick());
    return match.getReplay();
  });
  expect([again, verifyMatch(replay).winner]).toEqual([replay, 1]);
});

test('refuses a level that it lacks', () => {
  expect(() => createBot(started(), { level: 'insane' })).toThrow(
    refusal('invalid-option', /level "insane".*expert/),
  );
});

test('it keeps its pace without a ghost piece', () => {
  const game = started({ mode: 'versus', seed: 2, rules: { extends: 'guideline', ghost: false } });
  const { ticks, stats } = playPieces(game, { level: 'medium' }, 40);
  expect((60 * stats.pieces) / ticks).toBeCloseTo(1.1, 1);
});
