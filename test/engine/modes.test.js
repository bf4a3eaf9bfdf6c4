import { createGame } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import { dropPiece, gather, RULE_NAMES, stackOf, started, tap } from './helpers.js';

/** Two rows that an O fills when it falls straight from its spawn. */
const O_WELL = { guideline: 'GGGG..GGGG', nes: 'GGGG..GGGG', console: 'GGGGGG..GG', winapi: '..GGGGGGGG' };

describe.each(RULE_NAMES)('%s', (rules) => {
  const well = (rows) => ({ rules, board: Array(rows).fill(O_WELL[rules]), pieces: 'O'.repeat(rows / 2) });

  test.each(['marathon', 'sprint'])(
    '%s ends at the lock that meets its lines, with the rows removed',
    (type) => {
      const game = started({ ...well(4), mode: { type, lines: 3 } });
      dropPiece(game);
      expect(game.getState()).toMatchObject({ status: 'playing', goal: { done: 2, total: 3 } });
      dropPiece(game);
      expect(game.getState()).toMatchObject({
        outcome: 'completed',
        goal: { done: 3, total: 3 },
        clearing: [],
        piece: null,
      });
      expect(stackOf(game)).toEqual([]);
    },
  );

  test.each(['sprint', 'zen'])('%s keeps its speed', (mode) => {
    const game = started({ ...well(12), mode });
    const { level } = game.getState();
    for (let piece = 0; piece < 6; piece++) dropPiece(game);
    game.tick(300);
    expect(game.getState()).toMatchObject({ lines: 12, level });
  });

  test('ultra ends on time, and a pause costs nothing', () => {
    const game = started({ rules, mode: { type: 'ultra', seconds: 10 } });
    game.tick(Math.ceil(game.getState().tickRate * 4));
    game.pause();
    game.tick(1000);
    expect(game.getState().goal).toEqual({ done: 4, total: 10 });
    game.resume();
    game.tick(10_000);
    const { outcome, ticks, tickRate, goal } = game.getState();
    expect([outcome, ticks, goal.done]).toEqual(['timeUp', Math.ceil(10 * tickRate), 10]);
  });

  test('dig starts on seeded rows whose holes never line up', () => {
    const holes = (seed) =>
      stackOf(createGame({ rules, mode: 'dig', seed })).map((row) => {
        expect(row.replaceAll('G', '')).toBe('.');
        return row.indexOf('.');
      });
    for (let seed = 0; seed < 20; seed++) {
      expect(holes(seed).filter((hole, index, all) => hole !== all[index - 1])).toHaveLength(10);
    }
    expect(holes(1)).not.toEqual(holes(2));
  });

  test('zen empties the board where it would top out', () => {
    const game = started({ rules, mode: 'zen' });
    game.tick(200_000);
    expect(game.getState().status).toBe('playing');
    expect(game.getState().stats.pieces).toBeGreaterThan(200);
  });

  test.each([
    ['perfectClear', 'completed'],
    [{ lines: 4 }, 'completed'],
    [{ lines: 5 }, 'outOfPieces'],
  ])('a puzzle for %o ends as %s', (goal, outcome) => {
    const game = started({ ...well(4), mode: { type: 'puzzle', goal } });
    dropPiece(game);
    expect(game.getState().status).toBe('playing');
    dropPiece(game);
    expect(game.getState()).toMatchObject({ outcome, next: [] });
  });
});

test('modes by name have their usual settings', () => {
  expect(
    ['marathon', 'sprint', 'ultra', 'dig', 'zen'].map((mode) => createGame({ mode }).getState().mode),
  ).toEqual([
    { type: 'marathon' },
    { type: 'sprint', lines: 40 },
    { type: 'ultra', seconds: 120 },
    { type: 'dig', rows: 10 },
    { type: 'zen' },
  ]);
});

test('marathon rises a level each ten lines, and scores with the level before', () => {
  const game = started({ board: ['G.........', ...Array(10).fill('GGGG..GGGG')], pieces: 'OOOOO' });
  const [levels, clears] = [gather(game, 'levelUp'), gather(game, 'lineClear')];
  for (let piece = 0; piece < 5; piece++) dropPiece(game);
  expect([levels, clears[4].points]).toEqual([[{ level: 2 }], 300 + 4 * 50]);
});

test('dig ends when no garbage is left', () => {
  const game = started({ mode: { type: 'dig', rows: 1 }, pieces: 'I' });
  const hole = stackOf(game)[0].indexOf('.');
  tap(game, `rotateCw ${'left '.repeat(5)}${'right '.repeat(hole)}hardDrop`);
  expect(game.getState()).toMatchObject({ outcome: 'completed', goal: { done: 1, total: 1 } });
});

test('a puzzle deals its held piece last, and that one cannot be held', () => {
  const game = started({ mode: { type: 'puzzle', goal: { lines: 1 } }, pieces: 'TI' });
  tap(game, 'hold hardDrop hold');
  expect(game.getState()).toMatchObject({ piece: { type: 'T' }, hold: null, canHold: false });
  tap(game, 'hardDrop');
  expect(game.getState().outcome).toBe('outOfPieces');
});

test('a spin puzzle is not met by plain lines', () => {
  const game = started({
    mode: { type: 'puzzle', goal: { lines: 1, spin: true } },
    pieces: 'T',
    board: ['GGG...GGGG'],
  });
  tap(game, 'hardDrop');
  expect(game.getState()).toMatchObject({ lines: 1, outcome: 'outOfPieces' });
});
