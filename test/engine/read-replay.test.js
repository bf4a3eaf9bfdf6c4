import { createBot, readFinesse } from 'tetromino-kit/bot';
import { createMatch, defineRules, readReplay, resumeGame } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { gather, refusal, RULE_NAMES, started, tap } from './helpers.js';

function played(options, ticks = 1500) {
  const game = started(options);
  const locks = [];
  game.on('lock', (lock) => locks.push({ lock, tick: game.getState().ticks, state: game.getState() }));
  createBot(game, { piecesPerSecond: 3 }).tick(ticks);
  return { game, locks };
}

test.each(RULE_NAMES)('under %s, each piece is as it was in play', (rules) => {
  const { game, locks } = played({ rules, seed: 2 });
  const replay = readReplay(game.getReplay());
  expect(replay).toMatchObject({ ticks: 1500, seats: 1, options: { seed: 2 } });
  expect(locks.length).toBeGreaterThan(15);
  expect([...replay.pieces()]).toMatchObject(locks);
});

test('a piece has its presses, and its attack by the versus table', () => {
  const game = started({ pieces: 'OIO', board: ['G.........', ...Array(4).fill('GGGGGGGGG.')] });
  tap(game, 'hold rotateCw right right right right hardDrop');
  game.tick(12);
  tap(game, 'left hardDrop');
  expect(
    [...readReplay(game.getReplay()).pieces()].map(({ presses, attack }) => [presses.join(' '), attack]),
  ).toEqual([
    ['hold rotateCw right right right right hardDrop', 4],
    ['left hardDrop', 0],
  ]);
});

test('each piece has its finesse', () => {
  const game = started({ pieces: 'OO' });
  tap(game, 'left hardDrop right right right right hardDrop');
  expect(readFinesse(game.getReplay())).toEqual([
    { presses: 1, shortest: ['left'] },
    { presses: 4, shortest: ['holdRight'] },
  ]);
});

test('a replay is played only as far as its pieces are asked for, and once', () => {
  let locks = 0;
  const rules = defineRules({ id: 'counted', extends: 'guideline', onLock: () => locks++ });
  const { game } = played({ rules });
  locks = 0;
  const pieces = readReplay(game.getReplay(), { rules }).pieces();
  expect(locks).toBe(0);
  pieces.next();
  expect(locks).toBe(1);
  expect([...pieces].length + 1).toBe(game.getState().stats.pieces);
  expect(locks).toBe(game.getState().stats.pieces);
});

test('each seat of a match can be read, with its garbage', () => {
  const match = createMatch({ seed: 5 });
  const bots = [createBot(match.games[0], { level: 'hard' }), createBot(match.games[1], { level: 'easy' })];
  const locks = match.games.map((game) => gather(game, 'lock'));
  match.start();
  while (match.getState().status === 'playing') {
    for (const bot of bots) bot.act();
    match.tick();
  }
  const text = match.getReplay();
  const seats = [0, 1].map((seat) => [...readReplay(text, { seat }).pieces()]);
  expect(readReplay(text)).toMatchObject({ seats: 2, options: { players: 2, online: false, seed: 5 } });
  expect(seats.map((pieces) => pieces.map(({ lock }) => lock))).toEqual(locks);
  expect(seats[1].at(-1).state.board).toEqual(match.games[1].getState().board);
  expect(() => readReplay(text, { seat: 2 })).toThrow(refusal('invalid-option', /seat 2: .* 0 to 1/));
});

test.each(RULE_NAMES)(
  'under %s, a position has the board of its moment and the pieces that followed',
  (rules) => {
    const { game, locks } = played({ rules: { extends: rules, hold: false }, seed: 2 });
    const replay = readReplay(game.getReplay());
    const { piece, next } = game.getState();
    const all = locks.map(({ lock }) => lock.type).join('') + (piece?.type ?? '') + next.join('');
    locks.forEach(({ state }, index) => {
      const position = replay.positionAt(index + 1);
      expect(position.pieces).toBe(all.slice(index + 1));
      expect(
        started(position)
          .getState()
          .board.filter((row) => /[^.]/.test(row)),
      ).toEqual(state.board.filter((row) => /[^.]/.test(row) && row.includes('.')));
    });
    expect(replay.positionAt(0).pieces).toBe(all);
    expect(() => replay.positionAt(locks.length + 1)).toThrow(
      refusal('invalid-option', /locks \d+: expected at most/),
    );
  },
);

test('a position keeps the hold, and coded rules with fresh state', () => {
  const rules = defineRules({
    id: 'counted',
    extends: 'guideline',
    state: { locks: 0 },
    onLock: (game) => game.state.locks++,
  });
  const game = started({ rules, pieces: 'TIO' });
  tap(game, 'hold hardDrop');
  const position = readReplay(game.getReplay(), { rules }).positionAt(1);
  expect(started({ ...position, practice: true }).getState()).toMatchObject({
    hold: 'T',
    piece: { type: 'O' },
    custom: { locks: 0 },
  });
  expect(resumeGame(game.getReplay(), { rules }).getState().custom).toEqual({ locks: 1 });
});
