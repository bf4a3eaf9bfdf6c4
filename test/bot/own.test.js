import fc from 'fast-check';
import { createBot } from 'tetromino-kit/bot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { gather, refusal, RULE_NAMES, sorted, started, tap } from '../engine/helpers.js';

afterEach(() => vi.restoreAllMocks());

const keyOf = ({ type, cells }, spin, hold) => `${type} ${sorted(cells).join(' ')} ${spin} ${hold}`;
const lowest = ({ placements }) => {
  const depthOf = ({ piece }) => piece.cells.reduce((sum, [, y]) => sum + y, 0);
  return placements.reduce((best, each) => (depthOf(each) > depthOf(best) ? each : best));
};

function questionOf(game) {
  let question;
  createBot(game.fork(), { choose: (asked) => (question ??= asked).placements[0] }).act();
  return question;
}

/** Every lock that taps can lead to, found by making them on forks of the real game. */
function locksByPresses(first) {
  const [locks, seen] = [new Map(), new Set()];
  const queue = [{ game: first, hold: false, turn: 0 }];
  for (const { game, hold, turn } of queue) {
    const dropped = game.fork();
    const events = gather(dropped, 'lock');
    tap(dropped, 'hardDrop');
    const lock = keyOf(events[0], events[0].spin, hold);
    const place = `${game.getState().piece.cells} ${turn} ${lock}`;
    if (seen.has(place)) continue;
    seen.add(place);
    const { board } = dropped.getState();
    locks.set(lock, {
      lines: events[0].lines,
      stack: board.filter((row) => row.includes('.') && /[^.]/.test(row)),
    });
    for (const [button, quarters] of Object.entries({
      left: 0,
      right: 0,
      softDrop: 0,
      rotateCw: 1,
      rotate180: 2,
      rotateCcw: 3,
      hold: 0,
    })) {
      const next = game.fork();
      const isHold = button === 'hold' && !hold;
      const turns = gather(next, 'rotate');
      tap(next, button);
      if (next.getState().status === 'playing')
        queue.push({
          game: next,
          hold: hold || isHold,
          turn: isHold ? 0 : (turn + quarters * turns.length) % 4,
        });
    }
  }
  return locks;
}

const SMALL = { extends: 'guideline', width: 6, height: 9, shapes: { P: ['#B', '##', '#.'] } };
const boards = fc.array(
  fc.stringMatching(/^[GGG..]{6}$/).filter((row) => row.includes('.')),
  { minLength: 3, maxLength: 6 },
);
const smallGames = (rules) =>
  fc.record({
    board: boards,
    pieces: fc.stringMatching(/^[IJLOSZTTTP]{2}$/),
    rules: fc.constant({ ...SMALL, ...rules }),
  });

test.each([
  ['slow gravity', {}],
  ['instant gravity', { gravity: [0] }],
])('under %s, the placements are just those of an exhaustive search of presses', (_, rules) => {
  const spins = new Set();
  const property = fc.property(smallGames(rules), (options) => {
    const game = started(options);
    const { placements } = questionOf(game);
    const offered = placements.map(({ piece, spin, hold, lines, board }) => [
      keyOf(piece, spin, hold),
      { lines, stack: board.filter((row) => /[^.]/.test(row)) },
    ]);
    const real = locksByPresses(game);
    expect(offered.map(([key]) => key).sort()).toEqual([...real.keys()].sort());
    for (const [key, result] of offered) expect(result).toEqual(real.get(key));
    for (const { spin } of placements) spins.add(spin);
  });
  const slot = { board: ['GG....', 'G...GG', 'GG.GGG'], pieces: 'TO', rules: { ...SMALL, ...rules } };
  fc.assert(property, { seed: 29, numRuns: 25, examples: [[slot]] });
  expect(spins).toEqual(new Set(['none', 'mini', 'full']));
});

describe.each(RULE_NAMES)('under %s', (name) => {
  test('a piece lands just where it was chosen, whichever that is', () => {
    const options = fc.record({
      board: fc.array(fc.stringMatching(/^[G..]{9}\.$/), { minLength: 3, maxLength: 6 }),
      seed: fc.nat(),
    });
    const property = fc.property(
      options,
      fc.nat(),
      fc.constantFrom(1, 4, Infinity),
      (given, pick, piecesPerSecond) => {
        const game = started({ ...given, rules: { extends: name, hold: true } });
        const locks = gather(game, 'lock');
        const chosen = [];
        function choose({ placements }) {
          if (locks.length === 0) chosen.push(placements[pick % placements.length]);
          return locks.length === 0 ? chosen.at(-1) : placements[0];
        }
        const bot = createBot(game, { choose, piecesPerSecond });
        while (locks.length === 0) bot.tick();
        expect(chosen.map(({ piece, spin }) => keyOf(piece, spin))).toEqual([keyOf(locks[0], locks[0].spin)]);
      },
    );
    fc.assert(property, { seed: 29, numRuns: 150 });
  });

  test('it keeps the stated pace', () => {
    const game = started({ rules: name, mode: 'zen' });
    const { tickRate } = game.getState();
    createBot(game, { choose: lowest, piecesPerSecond: 0.5 }).tick(Math.round(60 * tickRate));
    expect(Math.abs(game.getState().stats.pieces - 30)).toBeLessThanOrEqual(2);
  });
});

test('a question is plain data with nothing that leads to the seed, and a copy of a placement is an answer', () => {
  const game = started({ seed: 'secret' });
  const question = questionOf(game);
  expect(structuredClone(question)).toEqual(question);
  expect(JSON.stringify(question)).not.toContain('secret');
  const locks = gather(game, 'lock');
  createBot(game, { choose: ({ placements }) => structuredClone(placements[7]) }).tick(40);
  expect(sorted(locks[0].cells)).toEqual(sorted(question.placements[7].piece.cells));
});

describe('an answer that takes time', () => {
  function waiting(options) {
    const game = started(options);
    const asked = [];
    const choose = (question) => new Promise((answer) => asked.push({ ...question, answer }));
    return { game, asked, locks: gather(game, 'lock'), bot: createBot(game, { choose }) };
  }

  test('lets the piece fall meanwhile, and is then played', async () => {
    const { game, asked, locks, bot } = waiting();
    bot.tick(200);
    expect([asked.length, locks.length, game.getState().piece.cells.at(-1)[1]]).toEqual([1, 0, 3]);
    asked[0].answer(asked[0].placements[9]);
    await bot.ready();
    bot.tick(1);
    expect(sorted(locks[0].cells)).toEqual(sorted(asked[0].placements[9].piece.cells));
  });

  test('is asked for again if gravity has put its place out of reach', async () => {
    const { asked, locks, bot } = waiting({
      board: Array(12).fill('..G.......'),
      pieces: 'O',
      startLevel: 8,
    });
    bot.tick(120);
    asked[0].answer(asked[0].placements.find(({ piece }) => piece.type === 'O' && piece.cells[0][0] === 0));
    await bot.ready();
    bot.tick(2);
    expect([asked.length, locks.length]).toEqual([2, 0]);
    expect(asked[1].placements.some(({ piece, hold }) => !hold && piece.cells[0][0] === 0)).toBe(false);
  });

  test('is not played on the next piece if its own has locked', async () => {
    const { asked, locks, bot } = waiting({ startLevel: 20 });
    bot.tick(40);
    asked[0].answer(asked[0].placements[3]);
    await Promise.resolve();
    bot.tick(5);
    expect([asked.length, locks.length]).toEqual([2, 1]);
  });
});

test.each([
  ['throws', () => JSON.parse('{'), /JSON/],
  ['rejects', async () => JSON.parse('{'), /JSON/],
  ['returns nothing', () => {}, /answer of choose undefined: expected one of the placements/],
  [
    'makes a place up',
    ({ placements: [first] }) => ({ ...first, piece: { type: 'T', cells: [[0, 0]] } }),
    /answer of choose/,
  ],
])('if choose %s, that is reported and the piece is dropped where it is', async (_, choose, message) => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const game = started();
  const [locks, { ghost }] = [gather(game, 'lock'), game.getState()];
  const bot = createBot(game, { choose });
  while (locks.length === 0) {
    bot.tick();
    await bot.ready();
  }
  expect(locks[0].cells).toEqual(ghost.cells);
  expect(errors.mock.calls[0][0].message).toMatch(message);
});

test('a level beside choose is refused', () => {
  expect(() => createBot(started(), { level: 'hard', choose: lowest })).toThrow(
    refusal('invalid-option', /level "hard"/),
  );
});
