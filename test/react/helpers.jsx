import { act, fireEvent, render, screen } from '@testing-library/react';
import { createGameStore, Tetris } from 'tetromino-kit';
import { vi } from 'vitest';

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
export const statusOf = (root = $('.tk-root')) => root.dataset.status;
export const advance = (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds));
export const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
export const columnOf = (store) => Math.min(...store.getState().piece.cells.map(([x]) => x));

/** Presses and releases each of the space-separated keys on the focused element. */
export function type(codes) {
  for (const code of codes.split(' ')) {
    fireEvent.keyDown(document.activeElement, { code });
    fireEvent.keyUp(document.activeElement, { code });
  }
}

/** Hard-drops until the focused game is over. */
export const topOut = () => type(Array(30).fill('Space').join(' '));

/** A focused, playing `Tetris` on a store of its own. */
export function playing(options, props) {
  const store = createGameStore({ seed: 1, ...options });
  return { store, ...render(<Tetris store={store} autoStart autoFocus {...props} />) };
}

/** The replays of the games that are saved under a key, the latest first. */
export const savesUnder = (key, storage = localStorage) =>
  JSON.parse(storage.getItem(`${key}:saves`) || '{"data":[]}').data.map(({ replay }) => replay);
