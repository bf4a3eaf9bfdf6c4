import fc from 'fast-check';
import { createGame, resumeGame, verifyReplay } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import { BUTTONS } from '../../src/engine/buttons.js';
import { gather, RULE_NAMES, started } from './helpers.js';

const MODES = [
  'marathon',
  { type: 'sprint', lines: 6 },
  { type: 'ultra', seconds: 30 },
  { type: 'dig', rows: 3 },
  'zen',
  { type: 'puzzle', goal: { lines: 5 } },
];
const between = (min, max) => fc.integer({ min, max });
const handling = fc.record({ das: between(0, 12), arr: between(0, 3), softDropFactor: between(1, 40) });

const optionsFor = (name, mode) =>
  fc.record({
    rules: fc.record(
      {
        extends: fc.constant(name),
        width: fc.oneof({ weight: 4, arbitrary: fc.constant(4) }, between(4, 40)),
        height: between(4, 40),
        hold: fc.boolean(),
        lockDelay: between(0, 40),
        gravity: fc.array(between(name === 'guideline' ? 0 : 1, 9), { minLength: 1, maxLength: 3 }),
      },
      { requiredKeys: ['extends', 'width', 'height'] },
    ),
    mode: fc.constant(mode),
    seed: fc.oneof(fc.integer(), fc.string({ unit: 'binary' })),
    pieces: fc.stringMatching(/^[IIIOOJLSTZ]{8,20}$/),
    handling,
  });

const button = fc.constantFrom(...BUTTONS);
const inputs = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constant('press'), button) },
    { weight: 16, arbitrary: fc.tuple(fc.constant('release'), button) },
    { weight: 12, arbitrary: fc.tuple(fc.constant('tick'), between(0, 70)) },
    fc.tuple(fc.constant('setHandling'), handling),
    fc.constant(['pause']),
  ),
  { minLength: 60, maxLength: 160, size: 'max' },
);

function apply(game, [method, value]) {
  game[method](value);
  game.resume();
}

/** For checks that are made after every input: `expect` costs far more than the engine, so it only reports. */
function expectSame(actual, expected) {
  if (actual !== expected) expect(actual).toBe(expected);
}

const filled = ({ board, clearing }) =>
  board
    .filter((_, y) => !clearing.includes(y))
    .join('')
    .replaceAll('.', '').length;

describe.each(RULE_NAMES)('%s', (name) => {
  /** Checks a property in every mode. It returns its game, and rows must really have cleared. */
  function holds(property) {
    for (const mode of MODES) {
      let lines = 0;
      const check = (options, list) => void (lines += property(options, list).getState().lines);
      fc.assert(fc.property(optionsFor(name, mode), inputs, check), { seed: 42, numRuns: 30 });
      expect(lines, `lines in ${JSON.stringify(mode)}`).toBeGreaterThan(0);
    }
  }

  test('the same inputs give the same game, and tick(n) equals n single ticks', () => {
    holds((options, list) => {
      const [jumping, stepping] = [started(options), started(options)];
      const locks = [gather(jumping, 'lock'), gather(stepping, 'lock')];
      for (const [method, value] of list) {
        apply(jumping, [method, value]);
        if (method === 'tick') for (let tick = 0; tick < value; tick++) stepping.tick();
        else apply(stepping, [method, value]);
        expectSame(JSON.stringify(jumping.getState()), JSON.stringify(stepping.getState()));
      }
      expect(locks[0]).toEqual(locks[1]);
      return jumping;
    });
  });

  test('a replay gives the same state, and a resumed game plays on the same', () => {
    holds((options, list) => {
      const game = started(options);
      list.slice(0, 40).forEach((input) => apply(game, input));
      const resumed = resumeGame(game.getReplay());
      game.pause();
      expect(resumed.getState()).toEqual(game.getState());
      for (const each of [game, resumed]) {
        [['resume'], ...list.slice(40)].forEach((input) => apply(each, input));
        each.pause();
      }
      expect(resumed.getReplay()).toBe(game.getReplay());
      expect(verifyReplay(game.getReplay(), options)).toEqual(game.getState());
      return game;
    });
  });

  test('a fork at any point plays on as the original does, and never touches it', () => {
    holds((options, list) => {
      const [game, untouched] = [started(options), started(options)];
      const cut = list.length % 59;
      for (const each of [game, untouched]) list.slice(0, cut).forEach((input) => apply(each, input));
      const heard = gather(game, 'lock');
      const [twin, stray] = [game.fork(), game.fork()];
      list.toReversed().forEach((input) => apply(stray, input));
      list.slice(cut).forEach((input) => apply(twin, input));
      expect([game.getState(), game.getReplay(), heard]).toEqual([
        untouched.getState(),
        untouched.getReplay(),
        [],
      ]);

      list.slice(cut).forEach((input) => apply(game, input));
      expect([twin.getState(), twin.getReplay()]).toEqual([game.getState(), game.getReplay()]);
      return game;
    });
  });

  test('cells are accounted for by locks, clears and garbage', () => {
    holds((options, list) => {
      const game = createGame(options);
      const garbage = filled(game.getState());
      let expected = garbage;
      let exact = true;
      let { board } = game.getState();
      game.on('lock', ({ cells, lines }) => {
        expected += 4 - lines * options.rules.width;
        // Cells above the top are out of sight, and console may lock a piece over the stack.
        if (cells.some(([x, y]) => y < 0 || (name === 'console' && board[y][x] !== '.'))) exact = false;
      });
      game.start();
      for (const input of list.flatMap(([method, value]) =>
        method === 'tick' ? Array(value).fill(['tick', 1]) : [[method, value]],
      )) {
        const before = game.getState();
        if (before.status === 'over') break;
        board = before.board;
        apply(game, input);
        if (game.getState().board === board && game.getState().stats === before.stats) continue;
        const count = filled(game.getState());
        if (options.mode === 'zen' && count === 0) expected = 0;
        if (exact) expect(count).toBe(expected);
        else expect(count).toBeLessThanOrEqual(expected);
      }
      return game;
    });
  });

  test('the piece stays in the field and off the stack, and the score never falls', () => {
    holds((options, list) => {
      const game = started(options);
      let last = game.getState();
      const spawnRows = name === 'nes' ? 2 : 4;
      for (const input of list) {
        apply(game, input);
        const state = game.getState();
        const cells = state.piece?.cells ?? [];
        const { width, height } = options.rules;
        expectSame(
          cells.every(([x, y]) => x >= 0 && x < width && y < height),
          true,
        );
        // These two may leave a piece overlapping the stack, but only where it spawned.
        const mayOverlap = (y) => (name === 'nes' || name === 'console') && y < spawnRows;
        expectSame(
          cells.every(([x, y]) => y < 0 || state.board[y][x] === '.' || mayOverlap(y)),
          true,
        );
        expectSame(state.score >= last.score, true);
        last = state;
      }
      return game;
    });
  });

  test('an old snapshot never changes, and a game that is over stays as it is', () => {
    holds((options, list) => {
      const game = started(options);
      const seen = list.map((input) => {
        const before = game.getState();
        apply(game, input);
        if (before.status === 'over') expectSame(game.getState(), before);
        return [before, JSON.stringify(before)];
      });
      for (const [state, json] of seen) expectSame(JSON.stringify(state), json);
      return game;
    });
  });
});
