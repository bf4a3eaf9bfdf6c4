const { act, fireEvent, render, screen } = require('@testing-library/react');
const { createElement } = require('react');
const { createGameStore, Tetris } = require('tetromino-kit');
const { createBot } = require('tetromino-kit/bot');
const { verifyReplay } = require('tetromino-kit/engine');
const { fromFumen, toFumen } = require('tetromino-kit/fumen');
const { ru } = require('tetromino-kit/locales');

test('an app plays a game under fake timers', () => {
  jest.useFakeTimers();
  const onGameOver = jest.fn();
  render(createElement(Tetris, { seed: 1, persist: 'jest', onGameOver }));
  fireEvent.click(screen.getByRole('button', { name: 'Start' }));
  fireEvent.keyDown(screen.getByRole('application'), { code: 'Space' });
  expect(localStorage.length).toBe(1);
  act(() => jest.advanceTimersByTime(600_000));
  const [{ replay, score }] = onGameOver.mock.calls[0];
  expect([verifyReplay(replay).score, score]).toEqual([38, 38]);
  jest.useRealTimers();
});

test('the other entries, and code that loads late, work together', async () => {
  const store = createGameStore({
    board: fromFumen(toFumen([{ board: ['GGG....GGG'] }]))[0].board,
    pieces: 'I',
  });
  render(createElement(Tetris, { store, messages: ru }));
  fireEvent.click(screen.getByText(ru.settings));
  await screen.findByText(ru.reset);
  act(() => {
    store.getState().actions.start();
    createBot(store).tick(40);
  });
  expect(store.getState().lines).toBe(1);
});
