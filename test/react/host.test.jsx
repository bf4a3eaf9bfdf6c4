import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useRef } from 'react';
import { createGameStore, Tetris, useGameLoop } from 'tetromino-kit';
import { describe, expect, test, vi } from 'vitest';
import { refusal, verifyAsStated } from '../engine/helpers.js';
import { $, $$, advance, columnOf, playing, statusOf, topOut, type } from './helpers.jsx';

test('a whole game: start, pause, game over and play again, each callback once under StrictMode', async () => {
  const [onStart, onStatusChange, onLineClear, onGameOver] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
  const props = { onStart, onStatusChange, onLineClear, onGameOver };
  render(
    <StrictMode>
      <Tetris board={['GGG....GGG']} pieces="I" {...props} />
    </StrictMode>,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Start' }));
  vi.useFakeTimers();
  type('Space KeyP Enter');
  advance(200);
  topOut();
  expect(verifyAsStated(onGameOver.mock.calls[0][0].replay).score).toBe(onGameOver.mock.calls[0][0].score);
  fireEvent.click(screen.getByRole('button', { name: 'Play again' }));
  expect(onStatusChange.mock.calls.flat()).toEqual(['playing', 'paused', 'playing', 'over', 'playing']);
  expect([onStart, onLineClear, onGameOver].map((each) => each.mock.calls.length)).toEqual([2, 1, 1]);
  expect($('.tk-root')).toHaveFocus();
});

test('StrictMode runs one clock, and autoStart starts once and takes no focus', () => {
  vi.useFakeTimers();
  const [store, onStart] = [createGameStore(), vi.fn()];
  render(
    <StrictMode>
      <Tetris store={store} autoStart onStart={onStart} />
    </StrictMode>,
  );
  advance(3000);
  expect([store.getState().ticks, vi.getTimerCount(), onStart.mock.calls.length]).toEqual([180, 1, 1]);
  expect(document.body).toHaveFocus();
});

test('a parent that renders 50 times a second disturbs nothing, and the newest callback is called', () => {
  vi.useFakeTimers();
  const results = [];
  const game = (frame) => (
    <Tetris
      autoStart
      autoFocus
      pieces="O"
      rules={{ extends: 'guideline' }}
      handling={{ das: 30 }}
      keys={{ left: ['KeyQ'] }}
      messages={{ score: 'Points' }}
      persist={{ key: 'busy' }}
      onGameOver={() => results.push(frame)}
    />
  );
  const { rerender } = render(game(0));
  fireEvent.keyDown($('.tk-root'), { code: 'KeyQ' });
  for (let frame = 1; frame <= 100; frame++) (rerender(game(frame)), advance(20));
  expect($('.tk-piece').style.transform).toBe('translate(0%, 100%)');
  topOut();
  expect(results).toEqual([100]);
});

test('a changed option applies at once while ready, and otherwise at the next start', () => {
  const game = (height) => <Tetris autoFocus rules={{ extends: 'guideline', height }} />;
  const { rerender } = render(game(10));
  rerender(game(12));
  type('Enter Space');
  const score = $('.tk-score').textContent;
  rerender(game(14));
  expect([$$('.tk-row').length, $('.tk-score').textContent, statusOf()]).toEqual([12, score, 'playing']);
  topOut();
  type('Enter');
  expect($$('.tk-row')).toHaveLength(14);
});

test('handling and keys apply at once', () => {
  vi.useFakeTimers();
  const { store, rerender } = playing({ pieces: 'O' });
  rerender(<Tetris store={store} handling={{ das: 1, arr: 0 }} keys={{ left: ['KeyA'] }} />);
  type('ArrowLeft');
  expect(columnOf(store)).toBe(4);
  fireEvent.keyDown($('.tk-root'), { code: 'KeyA' });
  advance(20);
  expect(columnOf(store)).toBe(0);
});

test.each([
  [{ startLevel: 99 }, /99/],
  [{ store: {} }, /store/],
])('refuses the props %o', (props, message) => {
  expect(() => render(<Tetris {...props} />)).toThrow(refusal('invalid-option', message));
  console.error.mockClear();
});

describe('paused', () => {
  test('holds the game against any key, and lets it go on', () => {
    const { store, rerender } = playing();
    rerender(<Tetris store={store} paused />);
    type('KeyP Enter');
    expect(statusOf()).toBe('paused');
    rerender(<Tetris store={store} paused={false} />);
    expect(statusOf()).toBe('playing');
  });

  test('leaves paused a game that the player had paused', () => {
    const { store, rerender } = playing();
    type('KeyP');
    rerender(<Tetris store={store} paused />);
    rerender(<Tetris store={store} />);
    expect(statusOf()).toBe('paused');
  });

  test('keeps Enter from starting a game', () => {
    playing({}, { paused: true, autoStart: false });
    type('Enter');
    expect(statusOf()).toBe('ready');
  });

  test('holds an autoStart too', () => {
    const { store, rerender } = playing({}, { paused: true });
    expect(statusOf()).toBe('paused');
    rerender(<Tetris store={store} />);
    expect(statusOf()).toBe('playing');
  });
});

test('a callback that throws is reported, and does not break the game', () => {
  vi.useFakeTimers();
  vi.stubGlobal('reportError', vi.fn());
  const fail = () => {
    throw new Error('host bug');
  };
  const { store } = playing(
    { board: ['GGG....GGG'], pieces: 'I' },
    { onStart: fail, onStatusChange: fail, onLineClear: fail },
  );
  type('Space');
  advance(1200);
  expect([reportError.mock.calls.length, store.getState().ticks]).toEqual([3, 72]);
});

test('a game that is not playing runs no timer', () => {
  vi.useFakeTimers();
  render(<Tetris mode="sprint" autoFocus persist="idle" />);
  // jsdom queues its own selection and storage events with a timer of no delay.
  const timers = () => (advance(1), vi.getTimerCount());
  const counts = [timers()];
  for (const step of [() => type('Enter'), () => type('KeyP'), () => (type('KeyP'), topOut())])
    (step(), counts.push(timers()));
  expect(counts).toEqual([0, 1, 0, 0]);
});

test('hiding the tab pauses, and coming back brings no burst', () => {
  vi.useFakeTimers();
  const { store } = playing();
  const visibility = vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  fireEvent(document, new Event('visibilitychange'));
  advance(60_000);
  visibility.mockReturnValue('visible');
  expect(statusOf()).toBe('paused');
  type('Enter');
  advance(1000);
  expect(store.getState().ticks).toBe(60);
});

describe('keys', () => {
  test("repeat by the rules, never by the system's repeats", () => {
    vi.useFakeTimers();
    const { store } = playing({ pieces: 'O' });
    fireEvent.keyDown($('.tk-root'), { code: 'ArrowLeft' });
    for (let count = 0; count < 5; count++)
      fireEvent.keyDown($('.tk-root'), { code: 'ArrowLeft', repeat: true });
    expect(columnOf(store)).toBe(3);
  });

  test('go by position, whatever the layout prints', () => {
    const { store } = playing({ pieces: 'T' });
    fireEvent.keyDown($('.tk-root'), { code: 'KeyC', key: 'С' });
    expect(store.getState().hold).toBe('T');
  });

  test.each(['console', 'winapi'])('Z turns the piece in %s', (rules) => {
    vi.useFakeTimers();
    const { store } = playing({ rules, pieces: 'T' });
    const onRotate = vi.fn();
    store.on('rotate', onRotate);
    advance(100);
    type('KeyZ');
    advance(100);
    expect(onRotate).toHaveBeenCalledOnce();
  });

  test.each([
    ['Command', () => fireEvent.keyDown($('.tk-root'), { code: 'MetaLeft', metaKey: true })],
    ['a context menu', () => fireEvent.contextMenu($('.tk-root'))],
    ['the window losing focus', () => (fireEvent.blur(window), type('Enter'))],
    ['a release somewhere else', () => fireEvent.keyUp(document.body, { code: 'ArrowLeft' })],
  ])('do not stick through %s', (_, interrupt) => {
    vi.useFakeTimers();
    const { store } = playing({ pieces: 'O' });
    fireEvent.keyDown($('.tk-root'), { code: 'ArrowLeft' });
    interrupt();
    advance(500);
    expect([statusOf(), columnOf(store)]).toEqual(['playing', 3]);
  });

  test("work on one's own markup that comes later than the hook", () => {
    const store = createGameStore();
    function Own({ shown }) {
      const ref = useRef(null);
      useGameLoop(store, { ref });
      return shown && <pre ref={ref} tabIndex={0} />;
    }
    render(<Own />).rerender(<Own shown />);
    fireEvent.keyDown($('pre'), { code: 'Enter' });
    expect(store.getState().status).toBe('playing');
  });
});

test('a gamepad plays the focused game, and is polled only while connected', () => {
  vi.useFakeTimers();
  const pad = {
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  let pads = [null];
  navigator.getGamepads = () => pads;
  const [store, other] = [createGameStore({ pieces: 'O' }), createGameStore()];
  render(
    <>
      <Tetris store={store} autoFocus />
      <Tetris store={other} />
    </>,
  );
  const push = (index) =>
    [true, false].forEach((pressed) => ((pad.buttons[index].pressed = pressed), advance(20)));

  pads = [pad];
  fireEvent(window, new Event('gamepadconnected'));
  [9, 14, 14, 15, 12, 9].forEach(push);
  expect([store.getState().board[19], store.getState().status, other.getState().status]).toEqual([
    '...OO.....',
    'paused',
    'ready',
  ]);
  pads = [];
  act(() => void window.dispatchEvent(new Event('gamepaddisconnected')));
  expect(vi.getTimerCount()).toBe(0);
  delete navigator.getGamepads;
});
