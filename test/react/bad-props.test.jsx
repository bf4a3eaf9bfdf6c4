import { cleanup, render } from '@testing-library/react';
import * as kit from 'tetromino-kit';
import { expect, test } from 'vitest';
import { refusal } from '../engine/helpers.js';
import { $ } from './helpers.jsx';

const { Board, GameProvider, Goal, HighScores, Overlay, Score, Stats, Tetris, Timer } = kit;

test.each([
  [<Board board={['....']} piece="T" />, /piece "T".*\{ type, cells \}/],
  [<Board board={['....']} ghost={{ type: 'T', cells: [1, 2] }} />, /ghost/],
  [<Board board={['....']} clearing={0} />, /clearing 0/],
  [<Goal value={40} />, /value 40/],
  [<Overlay status="gameover" />, /status "gameover".*ready, playing, paused, over/],
  [<Overlay status="over" result={{ score: 5 }} />, /result\.outcome undefined/],
  [<HighScores entries={{ data: [] }} />, /entries \{"data"/],
  [<HighScores entries={[{ score: 1, name: { first: 'A' } }]} />, /entries\[0\]\.name/],
  [<Stats stats={null} />, /stats null/],
])('refuses a prop that cannot be shown, by name (%#)', (element, message) => {
  expect(() => render(element)).toThrow(refusal('invalid-option', message));
  console.error.mockClear();
});

test.each([
  [<Timer value={-5} />, 'Time 0:00', /value -5/],
  [<Timer value={Infinity} />, 'Time 0:00', /value Infinity/],
  [<Score value={NaN} />, 'Score 0', /value NaN/],
  [<Score value="1234" />, 'Score 1,234', /value "1234"/],
  [<Goal value={{ mode: 'sprint', goal: { done: 1, total: 40 } }} />, 'Lines left 39', /value \{"mode"/],
  [<HighScores entries={[{ points: 5 }]} />, '#Score10', /entries\[0\]\.score undefined/],
])('shows something sensible for one that can, and warns (%#)', (element, text, warning) => {
  expect(render(element).container.textContent).toBe(text);
  expect(console.warn.mock.calls).toEqual([[expect.stringMatching(warning)]]);
  console.warn.mockClear();
});

const JUNK = [
  null,
  true,
  -1.5,
  NaN,
  7n,
  '',
  'x',
  [],
  [null],
  [{}],
  ['x'],
  {},
  { type: 'x' },
  { cells: [] },
  { mode: {} },
  () => {},
];
const PROPS = {
  Board: [{ board: ['....'] }, 'board piece ghost clearing rows'],
  NextPiece: [{ pieces: 'T' }, 'pieces count rules'],
  HoldPiece: [{ piece: 'T' }, 'piece rules'],
  Tetromino: [{ type: 'T' }, 'type rules'],
  Score: [{}, 'value'],
  Level: [{}, 'value'],
  Lines: [{}, 'value'],
  Timer: [{}, 'value'],
  Goal: [{}, 'value'],
  Stats: [{ stats: {} }, 'stats seconds'],
  Callout: [{}, 'lock'],
  Overlay: [{ status: 'over' }, 'status result'],
  KeyHints: [{}, 'keys'],
  HighScores: [{ entries: [] }, 'entries rankBy'],
  ReplayPlayer: [{}, 'replay autoPlay'],
  GameRoot: [
    {},
    'rules mode seed startLevel handling board pieces store persist theme messages keys announce',
  ],
};

test.each(Object.entries(PROPS))(
  'no value makes %s throw a raw error, or show NaN',
  (name, [base, props]) => {
    const Part = kit[name];
    for (const prop of props.split(' ')) {
      for (const value of JUNK) {
        let text;
        try {
          text = render(<Part {...base} {...{ [prop]: value }} />).container.innerHTML;
        } catch (error) {
          expect(error, `${prop}: ${String(value)}`).toEqual(refusal('invalid-option', new RegExp(prop)));
        }
        expect(text ?? '', `${prop}: ${String(value)}`).not.toMatch(/NaN|Infinity|undefined/);
        cleanup();
      }
    }
    console.error.mockClear();
    console.warn.mockClear();
  },
);

test.each([
  ['en_US', 'en-US', 'Score 12,345'],
  ['de_DE.UTF-8', 'de-DE', 'Score 12.345'],
  ['zz', 'zz', 'Score 12,345'],
])('reads the locale %s as %s', (locale, tag, text) => {
  render(
    <Tetris messages={{ locale }}>
      <Score value={12345} id="mine" />
      <HighScores entries={[{ score: 1, date: 0 }]} />
    </Tetris>,
  );
  expect([$('.tk-root').lang, $('#mine').textContent]).toEqual([tag, text]);
});

test.each(['not a locale', '', 5])(
  'falls back to English for the locale %j, and for a message that is no text',
  (locale) => {
    const { container } = render(
      <GameProvider messages={{ locale, score: 5 }}>
        <Score value={12345} />
      </GameProvider>,
    );
    expect(container.textContent).toBe('Score 12,345');
    console.warn.mockClear();
  },
);
