// Keys and pads, read as the player meant them.
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createGameStore, Settings, Tetris, TouchControls } from 'tetromino-kit';
import { beforeEach, expect, test, vi } from 'vitest';
import { $, $$, advance, click, columnOf, playing, statusOf, topOut, type } from './helpers.jsx';

const down = (code, more) => fireEvent.keyDown(document.activeElement, { code, ...more });
const up = (code, more) => fireEvent.keyUp(document.activeElement, { code, ...more });
const piecesOf = (store) => store.getState().stats.pieces;
/** The first piece is on the floor at once, and locks by itself after half a second. */
const GROUNDED = { startLevel: 20, pieces: 'OOOO' };

beforeEach(() => void vi.useFakeTimers());

test.each([
  [520, 1],
  [590, 1],
  [620, 2],
])('a hard drop at %i ms, after a lock at 500, leaves %i pieces', (milliseconds, pieces) => {
  const { store } = playing(GROUNDED);
  advance(milliseconds);
  type('Space');
  expect(piecesOf(store)).toBe(pieces);
});

test('the guard covers the pad on the screen', () => {
  const { store } = playing(GROUNDED, { children: <TouchControls /> });
  advance(520);
  fireEvent.pointerDown($('[data-button=hardDrop]'));
  expect(piecesOf(store)).toBe(1);
});

test('the guard spares quick hard drops, actions.press, and a player who turns it off', () => {
  const { store } = playing(GROUNDED, { children: <Settings /> });
  type('Space Space');
  advance(510);
  act(() => (store.getState().actions.press('hardDrop'), store.getState().actions.release('hardDrop')));
  expect(piecesOf(store)).toBe(4);
  fireEvent.click(screen.getByLabelText('Ignore a late hard drop'));
  advance(510);
  type('Space');
  expect(piecesOf(store)).toBe(6);
});

test.each([
  ['Enter', () => {}, () => type('Enter')],
  ['a resume by key', () => type('Enter KeyP'), () => type('KeyP')],
  ["the host's resume", () => type('Enter KeyP'), (actions) => actions.resume()],
  ['R', () => type('Enter'), () => type('KeyR')],
  ["the host's restart", () => type('Enter'), (actions) => actions.restart()],
])('a direction held through %s keeps shifting', (_, prepare, begin) => {
  const store = createGameStore({ mode: 'sprint', pieces: 'O' });
  render(<Tetris store={store} autoFocus />);
  prepare();
  down('ArrowLeft');
  act(() => void begin(store.getState().actions));
  advance(400);
  expect(columnOf(store)).toBe(0);
});

test.each(['sprint', 'dig', { type: 'puzzle', goal: { lines: 4 } }])('R restarts %j at once', (mode) => {
  const { store } = playing({ mode, pieces: 'TOI' });
  type('Space KeyR');
  expect([statusOf(), piecesOf(store)]).toEqual(['playing', 0]);
});

test('elsewhere R must be held for half a second, and it can be rebound', () => {
  const { store } = playing({}, { keys: { restart: ['KeyN'] } });
  type('Space');
  for (const [code, milliseconds, pieces] of [
    ['KeyR', 600, 1],
    ['KeyN', 450, 1],
    ['KeyN', 510, 0],
  ]) {
    down(code);
    advance(milliseconds);
    up(code);
    advance(200);
    expect([piecesOf(store), $('[data-restarting]')]).toEqual([pieces, null]);
  }
});

test.each(['marathon', 'sprint'])('on the pause screen of %s, R asks as the Restart button does', (mode) => {
  const { store } = playing({ mode });
  advance(16_000);
  type('Space KeyP');
  down('KeyR');
  advance(1000);
  up('KeyR');
  expect([screen.getByRole('alert').textContent, piecesOf(store)]).toEqual(['Give up this game?', 1]);
  type('KeyR');
  expect([screen.queryByRole('alert'), piecesOf(store)]).toEqual([null, 1]);
  type('KeyR');
  click('Restart');
  expect([statusOf(), piecesOf(store)]).toEqual(['playing', 0]);
});

test("on a pause screen of the host's, R must be held even in a sprint", () => {
  const { store } = playing({ mode: 'sprint' }, { screens: { paused: <p>Paused</p> } });
  type('Space KeyP KeyR');
  expect(piecesOf(store)).toBe(1);
});

test.each([
  ['marathon', 'Restart (hold)R'],
  ['sprint', 'RestartR'],
])('the hints of %s say "%s"', (mode, hint) => {
  playing({ mode });
  type('KeyP');
  expect($('.tk-key-hints [data-action=restart]').textContent).toBe(hint);
});

test('a key that is taken from an action of other rules is said to be, then and under those rules', () => {
  const { rerender } = render(<Tetris rules="nes" keys={{ rotate180: [] }} children={<Settings />} />);
  click('Turn left: Z');
  type('Space');
  expect($('.tk-conflict').textContent).toBe(
    'Space was the key for “Hard drop”, and now belongs to “Turn left”.',
  );
  rerender(<Tetris keys={{ rotate180: [] }} />);
  expect([$('[data-action=hardDrop] dd').textContent, $('[data-action=rotate180]')]).toEqual([
    'No key',
    null,
  ]);
});

test.each(['start', 'hold'])('R stays with a host that has it for %s', (action) => {
  const { store } = playing({ mode: 'sprint' }, { keys: { [action]: ['KeyR'] } });
  type('Space KeyR');
  expect(piecesOf(store)).toBe(1);
});

test('a race shows hundredths and pieces a second', () => {
  playing({ mode: 'sprint' });
  advance(2000);
  type('Space');
  advance(270);
  expect([$('.tk-timer').textContent, $('.tk-pace').textContent]).toEqual(['Time 0:02.26', 'Pieces/s 0.50']);
});

test('an instant soft drop reaches the floor in a tick, and locks nothing', () => {
  const { store } = playing({ pieces: 'O' }, { children: <Settings /> });
  fireEvent.click(screen.getByLabelText('Instant soft drop'));
  down('ArrowDown');
  advance(20);
  expect([store.getState().piece, piecesOf(store)]).toEqual([store.getState().ghost, 0]);
});

test('the restart key and the guard against late drops are stored with the other settings, and come back', () => {
  const game = <Tetris persist="mine" children={<Settings />} />;
  const { unmount } = render(game);
  fireEvent.click(screen.getByLabelText('Ignore a late hard drop'));
  click('Restart: R');
  type('KeyC');
  expect(JSON.parse(localStorage['mine:settings']).data).toEqual({
    dropGuard: false,
    keys: { hold: ['ShiftLeft', 'ShiftRight'], restart: ['KeyC'] },
  });
  unmount();
  render(game);
  expect(screen.getByLabelText('Ignore a late hard drop')).not.toBeChecked();
  expect(screen.getByRole('button', { name: 'Restart: C' })).toBeInTheDocument();
  click('Reset to defaults');
  expect(JSON.parse(localStorage['mine:settings']).data).toEqual({});
});

const turnLeftKey = () => $('[data-action=rotateCcw] dd').textContent;

test("hints name a key by the browser's layout", async () => {
  vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => new Map([['KeyZ', 'y']]) } });
  await act(async () => render(<Tetris />));
  expect(turnLeftKey()).toBe('Y');
});

test('or else by the keys that were seen', () => {
  playing();
  down('KeyZ', { key: 'y' });
  type('KeyP');
  expect(turnLeftKey()).toBe('Y');
});

test('a hard drop on Enter that is hammered leaves the last screen up, until the hand rests', () => {
  const { store } = playing({}, { keys: { hardDrop: ['Enter'] } });
  for (let press = 0; press < 40; press++) (type('Enter ArrowUp'), advance(300));
  expect(statusOf()).toBe('over');
  advance(700);
  type('Enter');
  expect([statusOf(), piecesOf(store)]).toEqual(['playing', 0]);
});

test('Enter that does nothing in play starts again at once', () => {
  playing();
  topOut();
  type('Enter');
  expect(statusOf()).toBe('playing');
});

test('two overlapping Shifts with one release leave hold working', () => {
  const { store } = playing({ pieces: 'TOIL' });
  down('ShiftLeft', { shiftKey: true });
  down('ShiftRight', { shiftKey: true });
  up('ShiftRight');
  type('Space ShiftRight');
  expect(store.getState().hold).toBe('I');
});

test('hints and figures are in a document, inside the application', () => {
  render(<Tetris />);
  expect($$('[role=application] [role=document] :is(.tk-key-hints, .tk-score)')).toHaveLength(2);
});

test('no gamepad is polled for a game without the focus', () => {
  const getGamepads = vi.fn(() => [{ mapping: 'standard', axes: [0, 0], buttons: [] }]);
  vi.stubGlobal('navigator', { getGamepads });
  render(<Tetris />);
  act(() => void window.dispatchEvent(new Event('gamepadconnected')));
  advance(100);
  expect(getGamepads).not.toHaveBeenCalled();
  act(() => $('.tk-root').focus());
  advance(100);
  expect(getGamepads.mock.calls.length).toBeGreaterThan(10);
  act(() => $('.tk-root').blur());
  advance(20);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['guideline', ['combo']],
  ['nes', []],
  ['console', []],
])('after two clears in a row, %s calls out %j', (rules, feats) => {
  const board = ['GGG....GGG', 'GGG....GGG', 'G.GGGGGGGG'];
  const options =
    rules === 'console' ? { board: Array(5).fill('GGGGGGG.GG'), pieces: 'II' } : { board, pieces: 'II' };
  const { store } = playing({ rules, ...options });
  const clears = [];
  store.on('lineClear', ({ combo }) => clears.push(combo));
  while (piecesOf(store) < 2) act(() => store.getState().actions.tick(10));
  expect([clears, $$('[data-feat=combo]').map((feat) => feat.dataset.feat)]).toEqual([[0, 1], feats]);
});
