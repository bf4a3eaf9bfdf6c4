import { act, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { createGameStore, GameRoot, Overlay, Settings, Stats, Tetris, TouchControls } from 'tetromino-kit';
import { createGame } from 'tetromino-kit/engine';
import { describe, expect, test, vi } from 'vitest';
import { started, verifyAsStated } from '../engine/helpers.js';
import { $, $$, type } from './helpers.jsx';

const drawn = (selector) =>
  $$(`${selector} .tk-cell`)
    .map((cell) => cell.dataset.piece ?? '.')
    .join('');
const queue = () => $('.tk-next-piece').getAttribute('aria-label').slice(6).split(', ');

describe('with no seed', () => {
  test('the start screen shows the queue and the garbage that will be played', () => {
    const { rerender } = render(<Tetris autoFocus />);
    const shown = queue();
    rerender(<Tetris autoFocus mode="dig" />);
    const garbage = drawn('.tk-row');
    type('Enter');
    expect([drawn('.tk-piece')[0], ...queue().slice(0, 4)]).toEqual(shown);
    expect([drawn('.tk-row'), garbage.includes('G')]).toEqual([garbage, true]);
  });

  test('so does a store that nothing is mounted on', () => {
    const store = createGameStore();
    const { next, actions } = store.getState();
    actions.start();
    expect([store.getState().piece.type, ...store.getState().next.slice(0, 4)]).toEqual(next);
  });

  test('a server draws none and shows neither, and hydration fills them in', () => {
    const random = vi.spyOn(Math, 'random');
    const game = (
      <Tetris mode="dig">
        <Stats />
        <TouchControls />
      </Tetris>
    );
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(game);
    console.error.mockClear();
    expect([random.mock.calls, drawn('.tk-next-piece'), drawn('.tk-row')]).toEqual([[], '', '.'.repeat(200)]);
    render(game, { container, hydrate: true });
    expect([drawn('.tk-next-piece').length, drawn('.tk-row').replaceAll('.', '').length]).toEqual([20, 90]);
  });
});

test.each([
  ['a lock listener', (store, restart) => store.on('lock', restart)],
  ['a subscriber', (store, restart) => store.subscribe(({ status }) => status === 'over' && restart())],
])("after a restart inside %s, the old game's events come before the new one's", (_, listen) => {
  const store = createGameStore({ board: ['GGG....GGG'], pieces: 'I', mode: { type: 'sprint', lines: 1 } });
  const { start, restart, press } = store.getState().actions;
  const heard = [];
  listen(store, restart);
  for (const event of ['start', 'lock', 'lineClear', 'gameOver'])
    store.on(event, ({ replay }) => heard.push(replay ? verifyAsStated(replay).outcome : event));
  start();
  press('hardDrop');
  expect([heard, store.getState().status]).toEqual([
    ['start', 'lock', 'lineClear', 'completed', 'start'],
    'playing',
  ]);
});

test("Settings' sliders follow actions.setHandling, after the end too, and the next game has it", () => {
  const store = createGameStore();
  const { actions } = store.getState();
  render(
    <GameRoot store={store} autoStart>
      <Settings />
    </GameRoot>,
  );
  const values = () => screen.getAllByRole('slider').map(({ value }) => value);
  fireEvent.change(screen.getAllByRole('slider')[1], { target: { value: 1 } });
  act(() => actions.setHandling({ das: 30 }));
  expect(values()).toEqual(['30', '1', '20']);
  act(() => (actions.tick(1e6), actions.setHandling({ arr: 5 }), actions.restart()));
  expect(values()).toEqual(['30', '5', '20']);
});

describe('a store made from a replay', () => {
  test.each([
    [{ rules: 'nes' }, { rules: 'guideline' }, { level: 1, rules: { extends: 'guideline' } }],
    [{ startLevel: 9, mode: 'sprint' }, { rules: 'winapi' }, { level: 1, mode: { type: 'sprint' } }],
    [{ startLevel: 9, board: ['G.........'] }, { mode: 'dig' }, { level: 9, mode: { type: 'dig' } }],
  ])('of %o restarts under the props %o, with what still fits', (options, props, expected) => {
    const store = createGameStore({ replay: started(options).getReplay() });
    render(<Tetris store={store} {...props} />);
    act(store.getState().actions.restart);
    expect(store.getState()).toMatchObject(expected);
  });

  test('that was never started plays its seed, once', () => {
    const store = createGameStore({ replay: createGame({ seed: 'kept' }).getReplay() });
    const onStart = vi.fn();
    render(<Tetris store={store} mode="zen" autoStart onStart={onStart} />);
    act(store.getState().actions.restart);
    expect(onStart.mock.calls).toEqual([[{ seed: 'kept' }], [{ seed: expect.any(Number) }]]);
  });
});

test('a nested game inherits neither paused nor keys', () => {
  render(
    <GameRoot paused keys={{ hold: ['KeyV'] }}>
      <GameRoot id="inner">
        <Overlay />
        <Settings />
      </GameRoot>
    </GameRoot>,
  );
  fireEvent.click(screen.getByText('Start', { selector: 'button' }));
  expect([$('#inner').dataset.status, $('[aria-label^="Hold:"]').textContent]).toEqual([
    'playing',
    'C, Shift',
  ]);
});

test('without persist, a store keeps the replays of its best ten and of the last game, and no more', () => {
  const store = createGameStore();
  const { restart, tick } = store.getState().actions;
  for (let game = 0; game < 50; game++) (restart(), tick(1e6));
  const { session } = store[Symbol.for('tetromino-kit.internals')];
  const kept = [session.getState(), session.profile.getState()];
  expect(JSON.stringify(kept).match(/"replay"/g)).toHaveLength(11);
});
