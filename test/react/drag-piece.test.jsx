import { createGameStore } from 'tetromino-kit';
import { expect, test } from 'vitest';
import { dragPiece } from '../../src/input/drag-piece.ts';
import { columnOf } from './helpers.jsx';

test('no shift is left owing when a tick falls between a press and its release', () => {
  const store = createGameStore({ rules: 'nes', pieces: 'O' });
  const { actions } = store.getState();
  const lateRelease = (button) => (actions.tick(), actions.release(button));
  const getState = () => ({ ...store.getState(), actions: { ...actions, release: lateRelease } });
  actions.start();
  dragPiece({ ...store, getState }).move(-4, 0);
  expect(columnOf(store)).toBe(0);
});
