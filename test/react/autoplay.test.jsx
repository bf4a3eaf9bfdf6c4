import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { Autoplay, createGameStore, GameProvider, Stage, Tetris, useGame } from 'tetromino-kit';
import { readReplay, verifyReplay } from 'tetromino-kit/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { refusal } from '../engine/helpers.js';
import { advance } from './helpers.jsx';

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});

async function renderWithBot(element) {
  const page = render(element, { wrapper: StrictMode });
  await act(() => vi.dynamicImportSettled());
  return page;
}

const rowsOnScreen = () =>
  [...document.querySelectorAll('.tk-row')].map((row) =>
    [...row.children].map((cell) => cell.dataset.piece ?? '.').join(''),
  );
const lettersIn = (selector) => [...document.querySelectorAll(selector)].map((cell) => cell.dataset.piece);
const Pieces = () => <output>{useGame(({ stats }) => stats.pieces)}</output>;
const pieces = () => +screen.getByRole('status').textContent;

test('Autoplay plays at its pace for the parts inside, holds still while paused, and leaves no timer', async () => {
  const page = (paused) => <Autoplay piecesPerSecond={4} paused={paused} children={<Pieces />} />;
  const { rerender, unmount } = await renderWithBot(page(false));
  advance(5100);
  expect(pieces()).toBe(20);
  rerender(page(true));
  advance(5000);
  expect(pieces()).toBe(20);
  rerender(page(false));
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('it begins another game when one ends, and when its options change', async () => {
  const page = (lines) => (
    <Autoplay mode={{ type: 'sprint', lines }} piecesPerSecond={10} children={<Pieces />} />
  );
  const { rerender } = await renderWithBot(page(1));
  advance(10_000);
  expect(pieces()).toBeLessThan(15);
  rerender(page(40));
  advance(3000);
  expect(pieces()).toBeGreaterThan(20);
});

test('a bad level is refused before any bot is fetched', () => {
  expect(() => render(<Autoplay level={3} />)).toThrow(refusal('invalid-option', /level 3/));
  console.error.mockClear();
});

test.each([0, 3])(
  'a takeover with a countdown of %i carries on from the demo, and enters no table',
  async (countdown) => {
    const store = createGameStore();
    const page = <Tetris store={store} demo="takeover" countdown={countdown} persist="k" />;
    const { unmount } = await renderWithBot(page);
    advance(4300);
    const board = rowsOnScreen();
    const [type] = lettersIn('.tk-piece .tk-cell');
    const next = lettersIn('.tk-next-piece .tk-cell:first-child');
    const [hold = null] = lettersIn('.tk-hold-piece .tk-cell');
    const standing = board.filter((row) => row.includes('.'));

    fireEvent.click(screen.getByRole('button', { name: 'Start' }));
    expect(rowsOnScreen().slice(-standing.length)).toEqual(standing);
    advance(countdown * 1000);
    const state = store.getState();
    expect(state).toMatchObject({ status: 'playing', score: 0, hold });
    expect((state.piece.type + state.next.join('')).startsWith((type ?? '') + next.join(''))).toBe(true);

    // It is still a takeover after a reload.
    unmount();
    const reloaded = createGameStore();
    render(<Tetris store={reloaded} persist="k" />);
    const { actions } = reloaded.getState();
    act(() => (actions.resume(), actions.tick(1e6)));
    const replay = actions.getReplay();
    expect(localStorage.getItem('k:scores')).toBeNull();
    expect(() => verifyReplay(replay)).toThrow(refusal('replay-mismatch', /played with board/));
    expect(verifyReplay(replay, readReplay(replay).options).score).toBe(reloaded.getState().score);

    for (const each of [reloaded, createGameStore({ replay })]) {
      act(each.getState().actions.restart);
      expect(Object.keys(readReplay(each.getState().actions.getReplay()).options)).toEqual(['seed']);
    }
  },
);

test.each([
  { seed: 1 },
  { board: ['G.........'] },
  { pieces: 'T' },
  { hold: 'T' },
  { mode: 'dig' },
  { mode: { type: 'puzzle', goal: { lines: 1 } }, pieces: 'T' },
])('with %j the game starts as usual', async (options) => {
  const store = createGameStore(options);
  await renderWithBot(<Tetris store={store} demo="takeover" />);
  advance(3000);
  act(store.getState().actions.play);
  expect(readReplay(store.getState().actions.getReplay()).options).not.toHaveProperty('takeover');
});

test('a change of rules during the countdown drops the position', async () => {
  const store = createGameStore();
  const page = (width) => (
    <Tetris store={store} demo="takeover" countdown={2} rules={{ extends: 'guideline', width }} />
  );
  const { rerender } = await renderWithBot(page(10));
  advance(3000);
  act(store.getState().actions.play);
  rerender(page(6));
  advance(2000);
  expect(store.getState()).toMatchObject({ status: 'playing', board: Array(20).fill('......') });
});

test('nes rules wear retro unless told otherwise', () => {
  const themeOf = (element) => render(element).container.firstChild.dataset.theme;
  expect([<Tetris rules="nes" />, <Tetris rules="nes" theme="default" />].map(themeOf)).toEqual([
    'retro',
    'default',
  ]);
});

test("a stage forgets one game's points and feats when it shows another", () => {
  const [demo, own] = [0, 1].map(() => createGameStore({ board: ['GGG....GGG'], pieces: 'IOO' }));
  const page = (watch) => <GameProvider store={own} children={<Stage watch={watch} />} />;
  const drop = (store) => {
    const { start, press, release } = store.getState().actions;
    act(() => (start(), press('hardDrop'), release('hardDrop')));
  };
  const shown = () => document.querySelectorAll('.tk-reward, .tk-feat').length;
  const { rerender } = render(page(demo));
  drop(demo);
  drop(own);
  expect(shown()).toBe(2);
  rerender(page(undefined));
  expect(shown()).toBe(0);
});
