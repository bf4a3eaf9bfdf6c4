import fc from 'fast-check';
import { defineRules, resumeGame, verifyReplay } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import { BUTTONS } from '../../src/engine/buttons.js';
import { RULE_NAMES, started, tap } from './helpers.js';

const WIDTH = 5;
const HEIGHT = 14;
const between = (min, max) => fc.integer({ min, max });
const call = (name, ...values) => fc.tuple(fc.constant(name), ...values);

const picture = fc
  .tuple(between(1, 5), between(1, 5))
  .chain(([width, height]) =>
    fc.array(fc.stringMatching(new RegExp(`^[#B..]{${width}}$`)), { minLength: height, maxLength: height }),
  )
  .filter((rows) => /[^.]/.test(rows.join('')));

/** A hook, as a list of the calls that it makes. */
const script = fc.array(
  fc.oneof(
    {
      weight: 4,
      arbitrary: call(
        'setCell',
        between(0, WIDTH - 1),
        between(-2, HEIGHT - 1),
        fc.constantFrom('B', 'G', null),
      ),
    },
    { weight: 3, arbitrary: call('removeRow', between(0, HEIGHT - 1)) },
    { weight: 2, arbitrary: call('addRow', fc.stringMatching(/^[GG.]{5}$/)) },
    call('addScore', between(-5, 50)),
    call('setGravity', fc.option(between(1, 9))),
  ),
  { maxLength: 3 },
);

function hookOf(calls, timerTicks) {
  return (game) => {
    for (const [method, ...values] of calls) game[method](...values);
    game.state.sum = (game.state.sum * 3 + game.random(100) + game.ticks) % 9973;
    if (timerTicks) game.after(timerTicks, 'ring');
  };
}

const rulesFor = (name) =>
  fc
    .record({
      P: picture,
      T: picture,
      scripts: fc.array(script, { minLength: 5, maxLength: 5 }),
      delay: between(1, 40),
    })
    .map(({ P, T, scripts: [start, lock, clear, command, timer], delay }) =>
      defineRules({
        id: 'random@1',
        extends: name,
        ...{ width: WIDTH, height: HEIGHT, hold: true, hardDrop: true, gravity: [4] },
        shapes: { P, T, D: ['#'], F: ['#####'] },
        state: { sum: 0 },
        onStart: hookOf(start),
        onLock: hookOf(lock),
        onClear: hookOf(clear),
        commands: { run: hookOf(command, delay) },
        timers: { ring: hookOf(timer) },
      }),
    );

const button = fc.constantFrom(...BUTTONS);
const inputs = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: call('press', button) },
    { weight: 8, arbitrary: call('release', button) },
    { weight: 6, arbitrary: call('tick', between(0, 40)) },
    { weight: 2, arbitrary: call('trigger', fc.constant('run')) },
  ),
  { minLength: 40, maxLength: 90, size: 'max' },
);

const apply = (game, [method, value]) => game[method](value);
const paused = (state) => ({ ...state, status: state.outcome ? 'over' : 'paused' });

describe.each(RULE_NAMES)('under %s with random shapes and hooks', (name) => {
  /** The property returns its game. Rows must really have cleared. */
  function holds(property) {
    let lines = 0;
    const options = fc.record({
      rules: rulesFor(name),
      seed: fc.nat(),
      mode: fc.constantFrom('marathon', 'zen'),
    });
    fc.assert(
      fc.property(
        options,
        inputs,
        fc.nat(),
        (...values) => void (lines += property(...values).getState().lines),
      ),
      { seed: 28, numRuns: 60 },
    );
    expect(lines).toBeGreaterThan(20);
  }

  test('a replay equals the live game at any cut', () =>
    holds((options, list, cut) => {
      const game = started(options);
      list.forEach((input, index) => {
        apply(game, input);
        if (index % 16 === cut % 16)
          expect(verifyReplay(game.getReplay(), options)).toEqual(paused(game.getState()));
      });
      expect(resumeGame(game.getReplay(), { rules: options.rules }).getState()).toEqual(
        paused(game.getState()),
      );
      return game;
    }));

  test('tick(n) equals n ticks', () =>
    holds((options, list) => {
      const [game, slow] = [started(options), started(options)];
      for (const input of list) {
        apply(game, input);
        if (input[0] !== 'tick') apply(slow, input);
        else for (let tick = 0; tick < input[1]; tick++) slow.tick();
      }
      expect([slow.getState(), slow.getReplay()]).toEqual([game.getState(), game.getReplay()]);
      return game;
    }));

  test('a fork is independent, and plays on as its original does', () =>
    holds((options, list, cut) => {
      const game = started(options);
      const rest = list.slice(cut % list.length);
      for (const input of list.slice(0, -rest.length)) apply(game, input);
      const [fork, replay] = [game.fork(), game.getReplay()];
      for (const input of rest) apply(fork, input);
      expect(game.getReplay()).toBe(replay);
      for (const input of rest) apply(game, input);
      expect([fork.getState(), fork.getReplay()]).toEqual([game.getState(), game.getReplay()]);
      return game;
    }));

  test('no edit leaves the piece inside the stack', () =>
    holds((options, list) => {
      const game = started(options);
      const isBuried = ({ piece, above, board, status }) =>
        status === 'playing' &&
        !!piece?.cells.some(([x, y]) => /[^.]/.test([...above, ...board][y + above.length]?.[x] ?? '.'));
      for (const input of list) {
        const { board } = game.getState();
        apply(game, input);
        const isEdit = input[0] === 'trigger' && game.getState().board !== board;
        // The NES spawns a piece over the stack by itself.
        if (isEdit || name !== 'nes') expect(isBuried(game.getState())).toBe(false);
      }
      return game;
    }));
});

test('undo restores the state and the board from before the last lock', () => {
  const presses = fc.array(fc.constantFrom('left', 'right', 'rotateCw', 'run'), { maxLength: 4 });
  const property = fc.property(
    rulesFor('guideline'),
    fc.array(presses, { minLength: 1, maxLength: 6 }),
    (rules, pieces) => {
      const game = started({ rules, practice: true, mode: 'zen' });
      let before;
      for (const each of pieces) {
        while (!game.getState().piece) game.tick();
        before = game.getState();
        for (const press of each) press === 'run' ? game.trigger(press) : tap(game, press);
        tap(game, 'hardDrop');
      }
      game.undo();
      expect(game.getState()).toEqual(before);
    },
  );
  fc.assert(property, { seed: 28, numRuns: 100 });
});
