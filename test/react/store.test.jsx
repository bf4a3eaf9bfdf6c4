import { act, renderHook } from '@testing-library/react';
import { createGameStore, useGame, useGameActions, useGameEvent, useGameLoop } from 'tetromino-kit';
import { describe, expect, test, vi } from 'vitest';
import { refusal } from '../engine/helpers.js';
import { advance } from './helpers.jsx';

const rowOf = (store) => store.getState().piece.cells[0][1];

test('has no setter, and keeps its initial state', () => {
  const store = createGameStore();
  store.getState().actions.start();
  expect(Object.keys(store).sort()).toEqual(['getInitialState', 'getState', 'on', 'subscribe']);
  expect(store.getInitialState().status).toBe('ready');
});

test('draws a seed at each start unless it has one, and listeners outlive a restart', () => {
  const seedsOf = (options) => {
    const store = createGameStore(options);
    const seeds = new Set();
    store.on('start', ({ seed }) => seeds.add(seed));
    for (const action of ['start', 'restart', 'restart']) store.getState().actions[action]();
    return [...seeds];
  };
  expect(seedsOf()).toHaveLength(3);
  expect(seedsOf({ seed: 0 })).toEqual([0]);
  expect(createGameStore().getInitialState().next).toEqual(createGameStore().getInitialState().next);
});

test('a listener sees the new state, and may restart', () => {
  const store = createGameStore();
  const { start, restart, tick } = store.getState().actions;
  const seen = [];
  store.on('gameOver', () => (seen.push(store.getState().status), restart()));
  start();
  tick(1e6);
  expect([seen, store.getState().status, store.getState().ticks]).toEqual([['over'], 'playing', 0]);
});

test('a game that a listener has restarted is heard of no more', () => {
  const store = createGameStore();
  const { start, restart, tick } = store.getState().actions;
  const onLock = vi.fn(restart);
  store.on('lock', onLock);
  start();
  tick(100_000);
  expect(onLock).toHaveBeenCalledOnce();
});

test("a subscriber's error is rethrown after the others have run", () => {
  const store = createGameStore();
  store.subscribe(() => {
    throw new Error('host bug');
  });
  const { result } = renderHook(() => useGame((state) => state.status, store));
  act(() => expect(store.getState().actions.start).toThrow('host bug'));
  expect(result.current).toBe('playing');
});

test('goes on from a replay, and restarts with its rules', () => {
  const first = createGameStore({ rules: 'nes', startLevel: 5 });
  first.getState().actions.start();
  first.getState().actions.tick(900);
  first.getState().actions.pause();
  const store = createGameStore({ replay: first.getState().actions.getReplay() });
  expect({ ...store.getState(), actions: 0 }).toEqual({ ...first.getState(), actions: 0 });
  store.getState().actions.restart();
  expect(store.getState()).toMatchObject({ level: 5, ticks: 0, rules: { extends: 'nes' } });
  expect(() => createGameStore({ replay: null })).toThrow(refusal('invalid-replay', /not a string/));
});

describe('the clock', () => {
  function running(options, timers) {
    vi.useFakeTimers(timers);
    const store = createGameStore(options);
    store.getState().actions.start();
    return { store, ...renderHook(() => useGameLoop(store)) };
  }

  test.each([
    ['guideline', 3600],
    ['console', 1200],
    ['winapi', 1800],
    ['nes', 3605],
  ])('follows real time in %s', (rules, ticks) => {
    const { store } = running({ rules, mode: 'zen' });
    advance(60_000);
    act(store.getState().actions.pause);
    expect(store.getState().ticks).toBe(ticks);
  });

  test('sleeps until something happens', () => {
    const { store } = running();
    const listener = vi.fn();
    store.subscribe(listener);
    advance(5000);
    expect(listener).toHaveBeenCalledTimes(5);
  });

  test('obeys fake timers that leave `performance` alone', () => {
    const { store } = running({ pieces: 'O' }, { toFake: ['setTimeout', 'clearTimeout'] });
    advance(3000);
    expect(rowOf(store)).toBe(2);
  });

  test('drops time that is lost beyond a quarter of a second', () => {
    const { store } = running();
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 60_000);
    advance(1000);
    expect(store.getState().ticks).toBe(75);
  });

  test('is one however many loops there are, and stops with the last', () => {
    const { store, unmount } = running();
    const second = renderHook(() => useGameLoop(store));
    advance(1000);
    unmount();
    advance(1000);
    second.unmount();
    advance(5000);
    expect([store.getState().ticks, vi.getTimerCount()]).toEqual([120, 0]);
  });
});

describe('hooks', () => {
  test('useGame takes a selector that returns a fresh object, and renders only when it changes', () => {
    const store = createGameStore();
    const selector = ({ status, score }) => ({ status, score });
    const rendered = [];
    const { result } = renderHook(() => (rendered.push(useGame(selector, store)), useGameActions(store)));
    act(result.current.start);
    act(() => result.current.press('left'));
    expect(rendered).toEqual([
      { status: 'ready', score: 0 },
      { status: 'playing', score: 0 },
    ]);
  });

  test('useGame settles with fresh nested data too', () => {
    const store = createGameStore();
    expect(renderHook(() => useGame(({ score }) => ({ deep: [score] }), store)).result.current).toEqual({
      deep: [0],
    });
  });

  test('useGameEvent calls the newest listener, until it unmounts', () => {
    const store = createGameStore();
    const [older, newer] = [vi.fn(), vi.fn()];
    const { rerender, unmount } = renderHook((listener) => useGameEvent('start', listener, store), {
      initialProps: older,
    });
    rerender(newer);
    store.getState().actions.start();
    unmount();
    store.getState().actions.restart();
    expect([older.mock.calls.length, newer.mock.calls.length]).toEqual([0, 1]);
  });

  test('with no game, a hook says what it needs', () => {
    expect(() => renderHook(() => useGameActions())).toThrow(
      refusal('missing-provider', /useGameActions.*GameRoot.*a store/),
    );
    console.error.mockClear();
  });
});
