import { render } from '@testing-library/react';
import { createGameStore, Tetris, useChoices, useHighScores, useSettings } from 'tetromino-kit';
import { expect, test } from 'vitest';
import { pinned } from '../fixtures/rules-v3.js';
import { games, items } from '../fixtures/storage-0.3.0.json';

const Profile = () =>
  JSON.stringify([useSettings()[0], useChoices().picks.theme, useHighScores().map(({ score }) => score)]);

test.each([
  ['plain', {}, [212]],
  ['coded', { rules: pinned }, [218]],
  ['practice', { practice: true }, []],
])('the %s game that 0.3.0 stored opens, with its settings and scores', (name, options, scores) => {
  Object.assign(localStorage, items);
  const store = createGameStore(options);
  const { getByTestId } = render(
    <Tetris store={store} persist="v3" choices={{ theme: true }}>
      <p data-testid="profile">
        <Profile />
      </p>
    </Tetris>,
  );
  expect(store.getState()).toMatchObject({ status: 'paused', ...games[name] });
  expect(JSON.parse(getByTestId('profile').textContent)).toEqual([
    {
      sound: false,
      dropGuard: false,
      keys: { hold: ['KeyV'], undo: ['KeyB'] },
      handling: { das: 7 },
      gamepads: { 'Retro pad': { hold: ['button6'] } },
    },
    'lcd',
    scores,
  ]);
});
