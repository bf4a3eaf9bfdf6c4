import { render } from '@testing-library/react';
import { GameRoot, HighScores, Tetris } from 'tetromino-kit';
import { expect, test } from 'vitest';
import stored020 from '../fixtures/storage-0.2.0.json';
import { $, $$, playing, topOut, type } from './helpers.jsx';

const cells = () =>
  $$('.tk-high-scores tr').map((row) => [...row.children].slice(0, 3).map((cell) => cell.textContent));

test('a puzzle is ranked only when it is solved', () => {
  playing(
    { mode: { type: 'puzzle', goal: { lines: 1 } }, board: ['GGG....GGG'], pieces: 'I' },
    { children: <HighScores /> },
  );
  type('ArrowLeft Space');
  expect([$('.tk-title').textContent, cells()]).toEqual(['Out of pieces', []]);
  type('Enter Space');
  expect(cells()).toHaveLength(2);
});

test("the table names its mode and rules, and each game's start level", () => {
  render(<Tetris mode="ultra" startLevel={7} autoStart autoFocus children={<HighScores />} />);
  topOut();
  expect([$('caption').textContent, cells().map((row) => row[2])]).toEqual([
    'Ultra 120 · Modern',
    ['Level', '7'],
  ]);
});

test('a score of storage version 1 has its start level too', () => {
  localStorage['v2:scores'] = stored020.items['v2:scores'];
  render(<GameRoot persist="v2" rules="nes" mode="ultra" children={<HighScores />} />);
  expect([$('caption').textContent, cells()[1]]).toEqual(['Ultra 120 · NES', ['1', '13,149', '5']]);
});
