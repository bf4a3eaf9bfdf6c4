import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, verifyMatch } from '../../src/entries/engine.js';
import { joinMatch, splitMatch } from '../../src/engine/match/replay.js';
import { GARBAGE, HANDLING } from '../../src/engine/replay/format.js';
import { cleanName } from '../../src/online/referee/names.js';
import { createReferee } from '../../src/online/referee/referee.js';
import { refusal, started, tap } from '../engine/helpers.js';

const HARD_DROP = 3;
/** With this seed, the first piece is an I, which empties a narrow board and so sends ten rows. */
const SEED = Array.from({ length: 50 }, (_, seed) => seed).find(
  (seed) => started({ seed }).getState().piece.type === 'I',
);
const NARROW = { extends: 'guideline', width: 4, height: 40, gravity: [1e6] };
const drops = (count, tickOf = () => 0) =>
  Array.from({ length: 2 * count }, (_, index) => [tickOf(index >> 1), HARD_DROP]);

/** A referee at tick 0 of a round, and two pages that say just what a test has them say. */
function bench(rules = NARROW) {
  let time = 0;
  const results = [];
  const referee = createReferee({
    wins: 1,
    rules,
    now: () => time,
    newSeed: () => SEED,
    onMatchOver: (verdict) => results.push(verdict),
    onClose() {},
  });
  const pages = ['Ada', 'Bo'].map((name) => {
    const page = { name, last: { epoch: 0 }, ticks: 0, follows: true };
    page.send = (update) => Object.assign(page.last, update);
    page.dismiss = (reason) => (page.dismissed = reason);
    page.report = (changes) => ({
      ...{ edition: page.last.table?.edition ?? 0, epoch: page.last.epoch, seen: 0, visible: true, again: 0 },
      ...{ from: 0, log: [], ticks: page.ticks, ...changes },
    });
    page.say = (changes) => referee.hear(page, page.report(changes));
    referee.admit(page);
    return page;
  });
  function run(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 100) {
      time += 100;
      referee.pass();
      for (const page of pages.filter(({ isSilent }) => !isSilent)) {
        if (page.follows) page.ticks = Math.max(page.last.pulse?.clock ?? 0, 0);
        page.say();
      }
    }
  }
  run(5000);
  return { referee, pages, results, run };
}

const forfeitOf = (seat) => [{ winner: 1 - seat, forfeited: seat, replays: [expect.any(String)] }];

function expectForfeit(results, seat) {
  expect(results).toEqual(forfeitOf(seat));
  expect(verifyMatch(results[0].replays[0])).toMatchObject({
    online: true,
    forfeited: seat,
    winner: 1 - seat,
  });
}

test('60 ticks ahead of the server is allowed, and 61 forfeits', () => {
  const { pages, results } = bench();
  expect(pages[1].last.pulse.clock).toBe(0);
  pages[1].say({ ticks: 60 });
  expect(results).toEqual([]);
  pages[1].say({ ticks: 61 });
  expectForfeit(results, 1);
});

test.each([
  [15, () => 0, false],
  [16, (lock) => 4 * lock, false],
  [16, (lock) => Math.min(4 * lock, 59), true],
])('%i locks at %s forfeit: %s', (count, tickOf, forfeits) => {
  const { pages, results } = bench({ ...NARROW, width: 10 });
  pages[0].say({ log: drops(count, tickOf), ticks: 60 });
  expect(results).toEqual(forfeits ? forfeitOf(0) : []);
});

test('more inputs than hands can make forfeit', () => {
  const { pages, results } = bench();
  for (let from = 0; from < 1000; from += 200) pages[0].say({ from, log: Array(200).fill([0, 4]) });
  expect(results).toEqual([]);
  pages[0].say({ from: 1000, log: [[0, 4]] });
  expectForfeit(results, 0);
});

test('30 seconds of silence forfeit', () => {
  const { pages, results, run } = bench();
  pages[0].isSilent = true;
  run(29_900);
  expect(results).toEqual([]);
  run(100);
  expectForfeit(results, 0);
  expect(pages[0].dismissed).toBe('absent');
});

test('garbage comes at once and in every clock, and forfeits if it is not taken in by 90 ticks', () => {
  const { pages, results, run } = bench();
  pages[0].say({ log: drops(1) });
  const { packets } = pages[1].last.pulse;
  expect(packets).toEqual([[0, 10, expect.any(Number)]]);
  run(1500);
  expect([pages[1].last.pulse.packets, pages[1].ticks, results]).toEqual([packets, 90, []]);
  pages[1].say({ ticks: 91 });
  expectForfeit(results, 1);
});

test('a report that comes twice counts once, and one for an old round not at all', () => {
  const { pages, run } = bench({ ...NARROW, width: 10 });
  for (const epoch of [1, 1, 0]) pages[0].say({ log: drops(epoch ? 1 : 3), epoch });
  run(100);
  expect([pages[0].last.pulse.accepted, pages[1].last.pulse.batch.log]).toEqual([2, drops(1)]);
});

test('a round is decided only when the survivor has outlived the loser, and the same tick is a draw', () => {
  const low = { ...NARROW, width: 10, height: 4 };
  const lethal = Array.from({ length: 9 }, (_, count) => count).find((count) => {
    const game = started({ seed: SEED, rules: low });
    for (let left = count; left > 0; left--) tap(game, 'hardDrop');
    return game.getState().outcome;
  });
  const outAt = (tick) => ({ log: drops(lethal, () => tick).slice(0, -1), ticks: tick });
  const winners = [{ ticks: 30 }, { ticks: 31 }, outAt(29), outAt(30), outAt(31)].map((second) => {
    const { referee, pages } = bench(low);
    pages[0].say(outAt(30));
    pages[1].say(second);
    referee.pass();
    const { stage, roundWinner } = pages[0].last.table;
    return stage === 'round' ? 'open' : roundWinner;
  });
  expect(winners).toEqual(['open', 1, 0, null, 1]);
});

test.each([
  ['a gap in its inputs', { from: 1, log: [[0, 0]] }],
  [
    'an input in the past',
    {
      log: [
        [5, 0],
        [4, 0],
      ],
      ticks: 5,
    },
  ],
  ['an input after its own time', { log: [[6, 0]], ticks: 5 }],
  ['garbage that nobody sent', { log: [[0, GARBAGE, 0]] }],
  ['garbage with rows of its own', { log: [[0, GARBAGE, 1, 1]] }],
  ['an unknown button', { log: [[0, 8]] }],
  ['a handling out of range', { log: [[0, HANDLING, 1, 1, 0]] }],
  ['too many inputs', { log: Array(201).fill([0, 0]) }],
  ['a fraction', { ticks: 0.5 }],
  ['a seat', { seat: 1 }],
  ['a missing field', { visible: undefined }],
])('a page that reports %s is dropped, and its opponent wins', (_, changes) => {
  const { pages, results } = bench();
  pages[0].say(changes);
  expect([pages[0].dismissed, pages[1].dismissed]).toEqual(['expelled', undefined]);
  expectForfeit(results, 0);
});

test('no message of any shape makes the referee throw, or harms the other seat', () => {
  const small = fc.integer({ min: -1, max: 61 });
  const field = fc.constantFrom('edition', 'epoch', 'seen', 'visible', 'again', 'from', 'log', 'ticks');
  const anything = fc.anything({
    withBigInt: true,
    withTypedArray: true,
    withMap: true,
    withNullPrototype: true,
  });
  const messages = fc.oneof(
    anything.map((value) => () => value),
    fc.tuple(field, fc.oneof(anything, small)).map(
      ([name, value]) =>
        (page) =>
          page.report({ [name]: value }),
    ),
    fc.array(fc.array(small, { maxLength: 6 })).map((log) => (page) => page.report({ log, ticks: 60 })),
  );
  let dropped = 0;
  fc.assert(
    fc.property(messages, (make) => {
      const { referee, pages, results, run } = bench();
      referee.hear(pages[0], make(pages[0]));
      run(200);
      if (pages[0].dismissed) dropped++;
      expect(pages[1].dismissed).toBeUndefined();
      if (results.length > 0) expectForfeit(results, 0);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(dropped).toBeGreaterThan(700);
});

test('a backlog of 30 seconds passes, and a flood is dropped', () => {
  const { pages, run } = bench();
  for (let count = 0; count < 300; count++) pages[0].say();
  run(3000);
  expect(pages[0].dismissed).toBeUndefined();
  for (let count = 0; count < 300; count++) pages[0].say();
  expect(pages[0].dismissed).toBe('expelled');
});

test('a third gets no seat and presses nothing, and a finished room is closed after five minutes', () => {
  const { referee, pages, run } = bench();
  const third = { name: 'Cy' };
  expect(referee.admit(third)).toBe(false);
  referee.hear(third, pages[0].report({ log: drops(1) }));
  referee.release(third);
  run(100);
  expect(pages.map(({ last }) => last.pulse.accepted)).toEqual([0, 0]);
  pages[0].say({ ticks: 999 });
  run(300_000);
  expect(pages.map(({ dismissed }) => dismissed)).toEqual(['absent', 'absent']);
});

test.each([
  ['  Ada \n Lovelace ', 'Ada Lovelace'],
  ['😀'.repeat(30), '😀'.repeat(24)],
  ['\u202eAda\u0000', 'Ada'],
  [`A${'\u0301'.repeat(99)}da`, `A${'\u0301'.repeat(3)}da`],
  ['\u200b\u3164', ''],
  [{ toString: 1 }, ''],
])('the name %j becomes %j', (name, cleaned) => expect(cleanName(name)).toBe(cleaned));

/** An honest round in which seat 1 has taken ten rows in at tick 10, played to 120, and left. */
function honestRound() {
  const { referee, pages, results, run } = bench();
  pages[0].say({ log: drops(1) });
  const [[, rows, hole]] = pages[1].last.pulse.packets;
  pages[1].say({ log: [[10, GARBAGE, 0]], ticks: 10 });
  run(2000);
  referee.release(pages[1]);
  return { record: splitMatch(results[0].replays[0]), packet: { rows, hole } };
}

test.each([
  ['as it was', (packet) => [[10, packet]], true],
  ['at its deadline', (packet) => [[90, packet]], true],
  ['past its deadline', (packet) => [[91, packet]], false],
  ['dropped', () => [], false],
  ['shrunk', (packet) => [[10, { ...packet, rows: 9 }]], false],
  ['with another hole', (packet) => [[10, { ...packet, hole: (packet.hole + 1) % 4 }]], false],
  [
    'twice',
    (packet) => [
      [10, packet],
      [11, packet],
    ],
    false,
  ],
])('verifyMatch, of an online packet %s', (_, receipts, passes) => {
  const { record, packet } = honestRound();
  const game = createGame({ mode: 'versus', seed: SEED, rules: NARROW });
  game.start();
  for (const [tick, taken] of receipts(packet)) {
    game.tick(tick - game.getState().ticks);
    game.receiveGarbage(taken);
  }
  game.tick(120 - game.getState().ticks);
  const verify = () => verifyMatch(joinMatch({ ...record, seats: [record.seats[0], game.getReplay()] }));
  if (passes) expect(verify()).toEqual({ status: 'over', ticks: 120, winner: 0, online: true, forfeited: 1 });
  else expect(verify).toThrow(refusal('replay-mismatch', /Seat 1/));
});

test.each([
  ['no end', { online: { forfeited: null, sentAt: [[], [0]] } }, 'invalid-replay'],
  ['a third seat that forfeits', { online: { forfeited: 2, sentAt: [[], [0]] } }, 'invalid-replay'],
  [
    'a packet sent later than lag allows',
    { online: { forfeited: 1, sentAt: [[], [1381]] } },
    'replay-mismatch',
  ],
  ['a packet that was never sent', { online: { forfeited: 1, sentAt: [[0], [0]] } }, 'replay-mismatch'],
  ['too few ticks', { ticks: 60 }, 'replay-mismatch'],
  ['nothing that says it was online', { online: undefined }, 'replay-mismatch'],
])('verifyMatch refuses an online round with %s', (_, changes, code) => {
  expect(() => verifyMatch(joinMatch({ ...honestRound().record, ...changes }))).toThrow(refusal(code, /./));
});
