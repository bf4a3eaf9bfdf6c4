import { createGame } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/engine/options/notation.js';
import { refusal, stackOf } from './helpers.js';

describe('a diagram', () => {
  test.each([
    ['spaces as empty cells', [' SS', 'SS '], '.SS/SS.'],
    ['spaces, with the ends of lines trimmed', ['ZZ', ' ZZ'], 'ZZ./.ZZ'],
    ['spaces, in indented text', '\n     SS\n    SS\n  ', '.SS/SS.'],
    ['spaces, in text with no margin', 'ZZ\n ZZ', 'ZZ./.ZZ'],
    ['spaces, in text whose lines end with more', ' SS  \nSS   ', '.SS/SS.'],
    ['spaces inside a row', ['L L', 'LLL'], 'L.L/LLL'],
    ['a row of spaces', ['    ', 'IIII'], '..../IIII'],
    ['no-break spaces', ['\u00a0T\u00a0', 'TTT'], '.T./TTT'],
    ['an even indent', '\n  OO\n  OO\n', 'OO/OO'],
    ['an uneven indent around dots', '\n    .T.\n  TTT \n', '.T./TTT'],
    ['an indent in all rows but the first', 'GGGG\n  GGGG', 'GGGG/GGGG'],
    ['spaces on both sides', ['II  ', '  II'], 'II../..II'],
    ['# as garbage at the edges', ['#..#', '####'], 'G..G/GGGG'],
    ['invisible characters', '\u200e.T\u200b.\u2060\n\u200b\nT\u00adTT\ufe0f', '.T./TTT'],
  ])('is read with %s', (_, board, rows) => {
    expect(parseBoard(board).join('/')).toBe(rows);
  });

  test.each([
    ['spaces between its cells', ['. T .', 'T T T'], /no spaces between cells/],
    ['spaces that may be gaps or may part cells', ['  S S', 'S S  '], /no spaces between cells/],
    ['spaces among dots that line the rows up', [' SS.', 'SS. '], /\. for an empty one/],
    ['walls', ['| T |', '|TTT|', '+---+'], /without walls or a floor/],
    ['drawn walls', ['│.T.│', '└───┘'], /without walls or a floor/],
    ['a floor', ['TTT', '---'], /row 2.*without walls or a floor/],
    ['a strange letter', ['T😀T'], /not "😀"/],
  ])('is refused with %s', (_, board, message) => {
    expect(() => parseBoard(board)).toThrow(refusal('invalid-option', message));
  });
});

describe("a game's board", () => {
  test.each([
    [['   TTT    ', 'GGGGT GGGG'], '...TTT..../GGGGT.GGGG'],
    ['\n      OO\n    GGOO  GGGG\n', '..OO....../GGOO..GGGG'],
    [['    OO    '], '....OO....'],
    [['#........#', '##########'], 'G........G/GGGGGGGGGG'],
  ])('reads %j', (board, rows) => {
    expect(stackOf(createGame({ board })).join('/')).toBe(rows);
  });

  test.each([
    [['#   TTT    #', '############'], /without walls or a floor/],
    [['#....T.....#'], /without walls or a floor/],
    [[' SS', 'SS '], /10 cells, not 3 with its spaces/],
  ])('refuses %j', (board, message) => {
    expect(() => createGame({ board })).toThrow(refusal('invalid-option', message));
  });
});

test('invisible characters among pieces do no harm', () => {
  expect(createGame({ pieces: '\u200eT\u200bI' }).getState().next.slice(0, 2)).toEqual(['T', 'I']);
});
