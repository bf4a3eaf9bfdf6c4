// One test for each point of the rules in docs/versus.md, as far as one game can show it.
import { createGame, resumeGame, verifyReplay } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { attackOf, scaleAttack } from '../../src/engine/modes/versus/attack-table.js';
import { gather, piecesLocked, refusal, stackOf, started, tap } from './helpers.js';

const versus = (options) => started({ mode: 'versus', ...options });
const QUAD = 'rotateCw right right right right hardDrop';
/** A well for so many rows, over one that stays. */
const well = (rows) => [...Array(rows).fill('GGGGGGGGG.'), 'GGGG.GGGGG'];
const rowsOf = (payloads) => payloads.map(({ rows }) => rows);

test('1: the table of attacks', () => {
  const bases = ['none', 'mini', 'full'].map((spin) =>
    [1, 2, 3].map((lines) => attackOf(lines, spin, false, 0)),
  );
  expect([...bases, attackOf(4, 'none', false, 0), attackOf(4, 'none', true, 0)]).toEqual([
    [0, 1, 2],
    [0, 1, 2],
    [2, 4, 6],
    4,
    5,
  ]);
  expect(Array.from({ length: 14 }, (_, combo) => attackOf(1, 'none', false, combo)).join('')).toBe(
    '00112233444555',
  );
});

test('1: locks attack for their base, back-to-back and combo, and a perfect clear sends a second packet', () => {
  const game = versus({ board: well(12).slice(0, -1), pieces: 'III' });
  const attacks = gather(game, 'attack');
  for (let count = 0; count < 3; count++) (tap(game, QUAD), game.tick(12));
  expect(rowsOf(attacks)).toEqual([4, 5, 6, 10]);
});

test('1: a T-spin double sends four rows', () => {
  const game = versus({ board: ['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'], pieces: 'T' });
  const attacks = gather(game, 'attack');
  tap(game, `rotateCw ${'softDrop '.repeat(20)}rotateCw hardDrop`);
  expect(rowsOf(attacks)).toEqual([4]);
});

test('2: attacks grow after three minutes', () => {
  expect([10_800, 12_674, 12_675, 18_300].map((ticks) => scaleAttack(4, ticks))).toEqual([4, 4, 5, 8]);
  // Seven pieces are forced down beside the well, which takes 12,600 ticks.
  const rules = { extends: 'guideline', height: 40, gravity: [1e6] };
  const game = versus({ rules, board: well(4), pieces: 'OOOOOOOI' });
  const attacks = gather(game, 'attack');
  game.tick(12_675);
  tap(game, QUAD);
  expect(rowsOf(attacks)).toEqual([5]);
});

test.each([
  [[1, 2], [1], []],
  [[3, 5], [], [4]],
  [[4], [], []],
])('3: four rows against %j send %j and leave %j', (waiting, sent, left) => {
  const game = versus({ board: well(4), pieces: 'I' });
  const attacks = gather(game, 'attack');
  for (const rows of waiting) game.receiveGarbage({ rows, hole: 0 });
  tap(game, QUAD);
  expect([rowsOf(attacks), rowsOf(game.getState().incoming)]).toEqual([sent, left]);
});

test('4: a packet is ripe after 20 ticks, and does not rise before', () => {
  const game = versus({ pieces: 'OO' });
  game.receiveGarbage({ rows: 2, hole: 0 });
  game.tick(19);
  tap(game, 'hardDrop');
  expect([game.getState().incoming, stackOf(game).length]).toEqual([[{ rows: 2, ripe: false }], 2]);
  game.tick();
  expect(game.getState().incoming).toEqual([{ rows: 2, ripe: true }]);
});

test('5 and 6: only a lock that clears nothing lets rows in, eight at most, and a split packet keeps its hole', () => {
  const game = versus({ board: ['GGG....GGG', 'G.GGGGGGGG'], pieces: 'IOO' });
  const risen = gather(game, 'garbage');
  game.receiveGarbage({ rows: 6, hole: 2 });
  game.receiveGarbage({ rows: 3, hole: 7 });
  game.tick(20);
  tap(game, 'hardDrop');
  game.tick(12);
  expect(risen).toEqual([]);
  tap(game, 'hardDrop');
  expect(stackOf(game).slice(3)).toEqual([...Array(6).fill('GG.GGGGGGG'), ...Array(2).fill('GGGGGGG.GG')]);
  tap(game, 'hardDrop');
  expect([rowsOf(risen), stackOf(game).at(-1), game.getState().incoming]).toEqual([[8, 1], 'GGGGGGG.GG', []]);
});

test('5: garbage rises before the next piece spawns', () => {
  const game = versus({ board: Array(14).fill('GGGGGG.GGG'), pieces: 'OO' });
  game.receiveGarbage({ rows: 6, hole: 0 });
  game.tick(20);
  tap(game, 'hardDrop');
  expect(game.getState()).toMatchObject({ outcome: 'toppedOut', stats: { pieces: 1 } });
});

test('7: a cell pushed above the hidden rows is out, and the level stays', () => {
  // A tower at the wall, and garbage that a tall board's pieces can lock beside.
  const game = versus({
    rules: { extends: 'guideline', height: 40 },
    board: Array(40).fill('G.........'),
    pieces: 'OOOO',
    startLevel: 3,
  });
  game.receiveGarbage({ rows: 21, hole: 0 });
  game.tick(20);
  tap(game, 'hardDrop hardDrop');
  expect(game.getState().outcome).toBe(null);
  tap(game, 'hardDrop');
  expect(game.getState().outcome).toBe('toppedOut');

  const steady = versus({ board: well(12), pieces: 'III', startLevel: 3 });
  for (let count = 0; count < 3; count++) (tap(steady, QUAD), steady.tick(12));
  expect(steady.getState()).toMatchObject({ lines: 12, level: 3 });
});

test('8: the 1,800th tick after the start or a lock drops the piece', () => {
  const game = versus({ rules: { extends: 'guideline', gravity: [1e6] } });
  const counts = [1799, 1, 1799, 1].map((ticks) => (game.tick(ticks), piecesLocked(game)));
  expect(counts).toEqual([0, 1, 1, 2]);
});

test.each([
  [{ rows: 0, hole: 0 }, /packet.rows 0/],
  [{ rows: 1001, hole: 0 }, /1 to 1000/],
  [{ rows: 1.5, hole: 0 }, /packet.rows/],
  [{ rows: 1, hole: 10 }, /packet.hole 10.*0 to 9/],
  [{ rows: 1 }, /packet.hole/],
  [null, /packet null/],
])('refuses the packet %j', (packet, message) => {
  expect(() => versus().receiveGarbage(packet)).toThrow(refusal('invalid-option', message));
});

test('is for guideline alone, and no other mode takes garbage', () => {
  expect(() => versus({ rules: 'nes' })).toThrow(refusal('invalid-option', /rules "nes".*guideline/));
  expect(() => createGame({ mode: { type: 'versus', lines: 1 } })).toThrow(
    refusal('invalid-option', /lines/),
  );
  expect(() => started().receiveGarbage({ rows: 1, hole: 0 })).toThrow(
    refusal('invalid-option', /marathon.*versus/),
  );
  expect(started().getState().incoming).toEqual([]);
});

test("is written in format 2, which no other mode is, and a seat's replay goes on by itself", () => {
  const game = versus({ seed: 4 });
  game.receiveGarbage({ rows: 1000, hole: 9 });
  game.tick(25);
  const [resumed, fork] = [resumeGame(game.getReplay()), game.fork()];
  for (const each of [game, resumed, fork]) (each.resume(), tap(each, 'hardDrop'), each.pause());
  expect([resumed.getState(), fork.getState()]).toEqual([game.getState(), game.getState()]);
  expect([game.getReplay()[0], started({ mode: 'dig' }).getReplay()[0]]).toEqual(['C', 'B']);
  expect(() => verifyReplay(game.getReplay(), {})).toThrow(refusal('replay-mismatch', /versus/));
});
