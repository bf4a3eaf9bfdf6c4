import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Board, createGameStore, GameRoot, KeyHints, Settings, Tetris } from 'tetromino-kit';
import { expect, test, vi } from 'vitest';
import { $, advance, columnOf, statusOf, type } from './helpers.jsx';

function withSettings(options) {
  const store = createGameStore({ pieces: 'O', ...options });
  render(
    <GameRoot store={store} autoStart autoFocus>
      <Board />
      <Settings />
      <KeyHints />
    </GameRoot>,
  );
  return store;
}

function rebind(action, code) {
  fireEvent.click(screen.getByRole('button', { name: new RegExp(`^${action}:`) }));
  type(code);
  $('.tk-root').focus();
}

test('rebinds a key by pressing it, without playing that key, and shows the conflict', () => {
  const store = withSettings();
  rebind('Hold', 'ArrowLeft');
  expect([columnOf(store), store.getState().hold]).toEqual([4, null]);
  expect(screen.getByText('← was the key for “Left”, and now belongs to “Hold”.')).toBeVisible();
  expect(screen.getByRole('button', { name: 'Left: No key' })).toBeVisible();
  expect($('[data-action=hold]')).toHaveTextContent('Hold←');
  type('ArrowLeft');
  expect(store.getState().hold).toBe('O');
});

test('Escape calls a rebinding off', () => {
  withSettings();
  rebind('Hold', 'Escape');
  expect([statusOf(), $('[data-action=hold]').textContent]).toEqual(['playing', 'HoldCShift']);
});

test('sets the handling, and resets everything to the props', () => {
  vi.useFakeTimers();
  const store = withSettings({ handling: { das: 12 } });
  const delay = screen.getByRole('slider', { name: 'Repeat delay' });
  fireEvent.change(delay, { target: { value: 3 } });
  fireEvent.keyDown($('.tk-root'), { code: 'ArrowLeft' });
  advance(50);
  expect(columnOf(store)).toBe(2);
  fireEvent.click(screen.getByText('Reset to defaults'));
  expect(delay).toHaveAttribute('aria-valuetext', '200 ms');
});

test('patterns and the ghost change only the picture', () => {
  const store = withSettings();
  fireEvent.click(screen.getByLabelText('Piece patterns'));
  fireEvent.click(screen.getByLabelText('Ghost piece'));
  expect($('.tk-root').dataset).toMatchObject({ patterns: '', hideGhost: '' });
  expect(store.getState().ghost).not.toBeNull();
});

test('offers no handling or ghost where the rules have none', () => {
  withSettings({ rules: 'nes' });
  expect([screen.queryByRole('slider'), screen.queryByLabelText('Ghost piece')]).toEqual([null, null]);
});

test("opens from Tetris's overlay, and gives the focus back", async () => {
  render(<Tetris />);
  fireEvent.click(screen.getByText('Settings'));
  await waitFor(() => expect(screen.getByRole('dialog')).toHaveFocus());
  type('Escape');
  expect([screen.queryByRole('dialog'), document.activeElement]).toEqual([
    null,
    screen.getByText('Settings'),
  ]);
});

test('Escape on a button in the sheet goes back to the pause screen', async () => {
  render(<Tetris autoStart autoFocus />);
  type('KeyP');
  fireEvent.click(screen.getByText('Settings'));
  (await screen.findByText('Back')).focus();
  type('Escape');
  expect([screen.queryByRole('dialog'), statusOf()]).toEqual([null, 'paused']);
});

test("the player's handling outlasts a change of the prop", () => {
  const game = (arr) => (
    <GameRoot handling={{ arr }}>
      <Settings />
    </GameRoot>
  );
  const { rerender } = render(game(2));
  fireEvent.change(screen.getByRole('slider', { name: 'Repeat delay' }), { target: { value: 4 } });
  rerender(game(1));
  expect(screen.getAllByRole('slider').map(({ value }) => value)).toEqual(['4', '1', '20']);
});
