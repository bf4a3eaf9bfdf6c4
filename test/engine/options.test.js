import { createGame, TetrominoError } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import {
  bottomOf,
  dropPiece,
  gather,
  leftOf,
  piecesLocked,
  refusal,
  RULE_NAMES,
  started,
  tap,
  ticksUntilChange,
} from './helpers.js';

const own = (changes, name = 'guideline') => ({ rules: { extends: name, ...changes } });
const puzzle = (goal, more) => ({ mode: { type: 'puzzle', goal }, pieces: 'T', ...more });

test.each([
  [null, /options null/],
  [{ level: 3 }, /"level".*startLevel/],
  [{ rules: 'tgm' }, /"tgm".*guideline, nes, console, winapi/],
  [{ rules: 'constructor' }, /"constructor"/],
  [{ rules: { width: 4 } }, /rules\.extends undefined/],
  [own({ wdth: 4 }), /"wdth"/],
  [own({ width: 3 }), /rules\.width 3.*4 to 40/],
  [own({ height: 41 }), /rules\.height 41/],
  [own({ hold: 'yes' }), /rules\.hold "yes"/],
  [own({ speedUp: 'pieces' }), /"speedUp"/],
  [own({ gravity: [] }), /rules\.gravity \[\]/],
  [own({ gravity: [5, NaN] }), /rules\.gravity\[1\] NaN/],
  [own({ gravity: [0.5] }, 'nes'), /0\.5.*whole number/],
  [own({ lineScores: [1, 2] }), /lineScores.*length 4/],
  [{ seed: NaN }, /seed NaN/],
  [{ seed: 7n }, /seed bigint/],
  [{ startLevel: 0 }, /startLevel 0.*1 to 30/],
  [{ startLevel: '5' }, /startLevel "5"/],
  [{ rules: 'console', startLevel: 13 }, /13.*1 to 12/],
  [{ rules: 'winapi', startLevel: 2 }, /startLevel 2/],
  [{ handling: { das: -1 } }, /handling\.das -1/],
  [{ handling: { sdf: 5 } }, /"sdf"/],
  [{ board: ['GGG'] }, /row 1 "GGG".*10 cells, not 3/],
  [{ board: ['GGG..Q.GGG'] }, /not "Q"/],
  [{ board: Array(21).fill('G.........') }, /21.*at most 20/],
  [{ board: 5 }, /board 5/],
  [{ pieces: 'TIX' }, /not "X"/],
  [{ pieces: ['T', null] }, /pieces/],
  [{ mode: 'race' }, /"race"/],
  [{ mode: { type: 'sprint', lines: 0 } }, /mode\.lines 0/],
  [{ mode: { type: 'zen', lines: 5 } }, /"lines"/],
  [{ mode: 'dig', ...own({ height: 8 }) }, /mode\.rows 10.*1 to 7/],
  [{ mode: 'dig', board: ['G.........'] }, /board.*dig/],
  [{ mode: 'puzzle' }, /mode\.goal undefined/],
  [puzzle('perfectClear', { pieces: '' }), /pieces/],
  [puzzle({ lines: 4, spin: true }), /lines 4.*1 to 3/],
  [puzzle({ lines: 2, spin: true }, { rules: 'nes' }), /nes has no T-spins/],
  [puzzle({ lines: 2, spin: true }, { pieces: 'I' }), /a T/],
])('refuses %o', (options, message) => {
  expect(() => createGame(options)).toThrow(refusal('invalid-option', message));
  expect(() => createGame(options)).toThrow(TetrominoError);
});

test.each([
  ['text', 'TTT....GGG\nGTGGGG.GGG'],
  ['indented text with blank ends', '\n    TTT....GGG\n\tGTGGGG.GGG  \n  '],
  ['CRLF and a byte order mark', '\ufeffTTT....GGG\r\nGTGGGG.GGG\r\n'],
  ['other marks', ['ttt____xX#', 'gtGGGG_###']],
  ['empty rows on top', [...Array(30).fill('..........'), 'TTT....GGG', 'GTGGGG.GGG']],
])('reads a board typed as %s', (_, board) => {
  expect(createGame({ board }).getState().board).toEqual([
    ...Array(18).fill('..........'),
    'TTT....GGG',
    'GTGGGG.GGG',
  ]);
});

test.each(RULE_NAMES)("the rules and mode in %s's state are valid options", (rules) => {
  const state = createGame({ rules, mode: 'sprint' }).getState();
  expect(createGame(JSON.parse(JSON.stringify({ rules: state.rules, mode: state.mode }))).getState()).toEqual(
    state,
  );
});

test('a game does not see later changes to its options', () => {
  const options = own({ gravity: [5] });
  const game = started(options);
  options.rules.gravity[0] = 50;
  expect(ticksUntilChange(game, bottomOf)).toBe(5);
});

test.each([
  ['guideline', 4, 0],
  ['guideline', 5, 0],
  ['guideline', 13, 4],
  ['guideline', 40, 18],
  ['nes', 4, 0],
  ['console', 4, 3],
  ['console', 12, 8],
  ['winapi', 40, 1],
])('I spawns in %s of width %i at column %i', (name, width, column) => {
  expect(leftOf(started({ ...own({ width }, name), pieces: 'I' }))).toBe(column);
});

describe.each(RULE_NAMES)('changes to %s', (name) => {
  test('hold, ghost and previews', () => {
    for (const on of [true, false]) {
      const game = started({ ...own({ hold: on, ghost: on, previews: on ? 3 : 0 }, name), pieces: 'TIOL' });
      expect([game.getState().next.join(''), !!game.getState().ghost]).toEqual([on ? 'IOL' : '', on]);
      tap(game, 'hold');
      expect(game.getState()).toMatchObject({ hold: on ? 'T' : null, piece: { type: on ? 'I' : 'T' } });
    }
  });

  test('gravity and lockDelay', () => {
    const ticksToLock = (lockDelay) => {
      const game = started(own({ gravity: [3], lockDelay }, name));
      ticksUntilChange(game, bottomOf);
      expect(ticksUntilChange(game, bottomOf)).toBe(3);
      return ticksUntilChange(game, piecesLocked);
    };
    expect(ticksToLock(50) - ticksToLock(10)).toBe(40);
  });

  test('lineScores', () => {
    const game = started({ ...own({ lineScores: [7, 8, 9, 10] }, name), board: ['GGGGGGGGGG'] });
    const clears = gather(game, 'lineClear');
    dropPiece(game);
    expect(clears[0].points).toBe(name === 'console' ? 32 : 7);
  });
});

test('hold is the piece that is held at the start, in a replay of format 3', () => {
  const game = createGame({ hold: ' t ', pieces: 'I' });
  game.start();
  game.press('hold');
  expect([game.getState().piece.type, game.getState().hold, game.getReplay()[0]]).toEqual(['T', 'I', 'D']);
  expect(createGame({ hold: null }).getReplay()).toBe(createGame().getReplay());
  for (const options of [{ hold: 'TI' }, { hold: '?' }, { hold: 'T', rules: 'nes' }])
    expect(() => createGame(options)).toThrow(refusal('invalid-option', /Invalid hold/));
});
