import { suggest } from 'tetromino-kit/bot';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../bench/puzzles.js';
import { started, tap } from '../engine/helpers.js';
import { follow } from './follow.js';

const puzzle = (board, pieces, goal, more) =>
  started({ board, pieces, mode: { type: 'puzzle', goal }, ...more });
const SPIN = { lines: 2, spin: true };

test.each(['perfectClear', 'lines', 'spin'])(
  'following it wins puzzles of seven pieces for %s',
  async (kind) => {
    for (const seed of [1, 2, 4]) expect(await follow(started(makePuzzle(kind, 7, seed)))).toBe('completed');
  },
);

test.each([
  ['a mini in the open', ['.GGGGGGGGG'], 'T', { lines: 1, spin: true }],
  [
    'a tuck in mid-air',
    ['GGG..GGGGG', 'G....GGGGG', 'G....GGGGG', 'GGG..GGGGG', 'GGG..GGGGG'],
    'OOO',
    { lines: 4 },
  ],
  ['the held piece last', ['GGGGGGGG..', 'GGGGGGGG..'], 'SO', 'perfectClear'],
  ['a stack at the top', Array(19).fill('GGGGGGGGG.'), 'I', { lines: 4 }],
  [
    'a cell above the top',
    ['GGG.G', '.G.GG', 'G..GG'],
    'LOO',
    { lines: 2 },
    { rules: { extends: 'guideline', width: 5, height: 4 } },
  ],
  ['instant gravity', ['GGG....GGG'], 'OI', { lines: 1 }, { startLevel: 20 }],
  [
    'a field of its own',
    ['GG..', 'GG..'],
    'IO',
    'perfectClear',
    { rules: { extends: 'guideline', width: 4, height: 30 } },
  ],
])('following it wins with %s', async (_, ...options) => {
  expect(await follow(puzzle(...options))).toBe('completed');
});

test('it goes by where the piece is now, and by a hold that has been used', async () => {
  const game = puzzle(['GGGGGG...G', 'GGGGGGG.GG'], 'TL', SPIN, { practice: true });
  expect(await suggest(game)).toMatchObject({
    status: 'found',
    hold: true,
    piece: { type: 'L' },
    spin: false,
  });
  tap(game, 'hold');
  expect(await suggest(game)).toMatchObject({ hold: false, piece: { type: 'L' } });
  tap(game, 'left left left hardDrop');
  expect(await suggest(game)).toEqual({ status: 'none' });

  const walled = puzzle(
    [...Array(5).fill('......GG..'), 'GGGGGGGG..', 'GGGGGGGG..'],
    'O',
    { lines: 2 },
    { practice: true },
  );
  expect((await suggest(walled)).status).toBe('found');
  tap(walled, Array(19).fill('softDrop').join(' '));
  expect(await suggest(walled)).toEqual({ status: 'none' });
});

test('it lets timers run while it thinks, and can be stopped', async () => {
  const control = new AbortController();
  setTimeout(() => control.abort());
  const game = puzzle([], 'SZSZSZSZSZSZT', { lines: 3, spin: true });
  expect(await suggest(game, { signal: control.signal })).toEqual({ status: 'unknown' });
});

test('outside a puzzle it sees only what a player sees, and following it clears lines', async () => {
  const [first, second] = ['IIIIII', 'SZSZSZ'].map((unseen) => started({ pieces: `TLJOSZ${unseen}` }));
  expect(await suggest(first)).toEqual(await suggest(second));
  const game = started({ practice: true });
  expect([await follow(game, 25), game.getState().lines >= 4]).toEqual([null, true]);
});

test.each(['nes', 'console', 'winapi'])('under %s it finds a place, in a puzzle too', async (rules) => {
  const options = { rules, board: ['GGGGGGGG..', 'GGGGGGGG..'], pieces: 'O' };
  for (const mode of ['marathon', { type: 'puzzle', goal: 'perfectClear' }]) {
    const game = started({ ...options, mode });
    const floor = game.getState().rules.height - 1;
    const { piece } = await suggest(game);
    expect(piece.cells.map(String).sort()).toEqual(
      [8, 9].flatMap((x) => [`${x},${floor - 1}`, `${x},${floor}`]),
    );
  }
});
