import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useEffect } from 'react';
import { createGameStore, Tetris } from 'tetromino-kit';
import { beforeEach, expect, test, vi } from 'vitest';
import { $, advance, click, columnOf, playing, statusOf, topOut, type } from './helpers.jsx';

beforeEach(() => vi.useFakeTimers());

const ready = (options, props) => playing(options, { autoStart: false, countdown: 3, ...props });
const phaseOf = (store) => `${store.getState().status} ${store.getState().countdown}`;

test('it counts with the queue on show, starts once, and the clock starts at its end', () => {
  const [store, onStart] = [createGameStore(), vi.fn()];
  render(<Tetris store={store} countdown={3} autoFocus onStart={onStart} />, { wrapper: StrictMode });
  const { next } = store.getState();
  const seen = [];
  for (let second = 0; second < 3; second++) {
    type('Enter');
    seen.push([phaseOf(store), $('.tk-overlay').textContent, screen.getByRole('status').textContent]);
    advance(1000);
  }
  expect(seen).toEqual([3, 2, 1].map((left) => [`ready ${left}`, `${left}`, `${left}`]));
  expect([
    phaseOf(store),
    store.getState().ticks,
    store.getState().piece.type,
    onStart.mock.calls.length,
  ]).toEqual(['playing null', 0, next[0], 1]);
});

test.each([
  ['during it', (down) => (type('Enter'), down())],
  ['before it', (down) => (down(), type('Enter'))],
])(
  'a direction that goes down %s is pressed on the first tick, and one that is let go is not',
  (_, begin) => {
    const { store } = ready({ pieces: 'O' });
    begin(() => fireEvent.keyDown($('.tk-root'), { code: 'ArrowLeft' }));
    type('ArrowRight Space');
    advance(3000);
    expect([columnOf(store), store.getState().score]).toEqual([3, 0]);
    advance(500);
    expect(columnOf(store)).toBe(0);
  },
);

test.each([
  ['losing the focus', () => act(() => $('.tk-root').blur())],
  [
    'hiding the tab',
    () => (
      vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden'),
      fireEvent(document, new Event('visibilitychange'))
    ),
  ],
  ['paused', ({ store, rerender }) => rerender(<Tetris store={store} countdown={3} paused />)],
  ['the pause key', () => type('KeyP')],
  ['unmounting', ({ unmount }) => unmount()],
])('%s calls it off', (_, interrupt) => {
  const game = ready();
  type('Enter');
  advance(1000);
  interrupt(game);
  advance(5000);
  expect([phaseOf(game.store), vi.getTimerCount()]).toEqual(['ready null', 0]);
});

test('it comes before a resume, a restart and another game, which shows its queue first', () => {
  const { store } = ready({}, { autoStart: true });
  const phases = [];
  const note = () => (phases.push(phaseOf(store)), advance(3000), phases.push(statusOf()));
  note();
  type('KeyP Enter');
  note();
  type('KeyP');
  click('Restart');
  note();
  topOut();
  type('Enter');
  expect($('.tk-row [data-piece]')).toBeNull();
  note();
  expect(phases.join()).toBe('ready 3,playing,paused 3,playing,ready 3,playing,ready 3,playing');
});

test('it comes after the end of paused', () => {
  const { store, rerender } = playing();
  rerender(<Tetris store={store} countdown={2} paused />);
  rerender(<Tetris store={store} countdown={2} />);
  expect(phaseOf(store)).toBe('paused 2');
  advance(2000);
  expect(phaseOf(store)).toBe('playing null');
});

test('start stays instant, and ends a countdown without a second start', () => {
  const onStart = vi.fn();
  const { store } = ready({}, { onStart });
  type('Enter');
  act(store.getState().actions.start);
  expect(phaseOf(store)).toBe('playing null');
  advance(5000);
  expect(onStart).toHaveBeenCalledOnce();
});

test.each([0, 3])('with a countdown of %i, play gives the game the focus', (countdown) => {
  const { store } = ready({}, { countdown, autoFocus: false });
  act(store.getState().actions.play);
  advance(countdown * 1000);
  expect([statusOf(), document.activeElement]).toEqual(['playing', $('.tk-root')]);
});

test("play gives the focus from a host's mount effect too", () => {
  const store = createGameStore();
  function Host() {
    useEffect(() => store.getState().actions.play(), []);
    return <Tetris store={store} countdown={false} />;
  }
  render(<Host />);
  expect([statusOf(), document.activeElement]).toEqual(['playing', $('.tk-root')]);
});

test("the player's pause during a countdown outlasts the host's", () => {
  const { store, rerender } = playing();
  const blink = () =>
    [true, false].forEach((paused) => rerender(<Tetris store={store} countdown={3} paused={paused} />));
  blink();
  click('Pause');
  blink();
  advance(5000);
  expect(phaseOf(store)).toBe('paused null');
});

test('a game does not take the focus from a field because a countdown was called off, or for a reset', () => {
  const { store } = ready({}, { children: <input aria-label="Inside" /> });
  const { start, reset } = store.getState().actions;
  const outside = document.body.appendChild(document.createElement('input'));
  type('Enter');
  act(() => (outside.focus(), start()));
  expect(outside).toHaveFocus();
  act(() => (screen.getByLabelText('Inside').focus(), reset()));
  expect(screen.getByLabelText('Inside')).toHaveFocus();
});
