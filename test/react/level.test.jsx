import { act, render } from '@testing-library/react';
import { createGameStore, EndScreen, GameProvider, Stage } from 'tetromino-kit';
import { expect, test } from 'vitest';
import { RULE_NAMES } from '../engine/helpers.js';
import { $, $$ } from './helpers.jsx';

/** The level on the stage and on the end screen, once the game has ended. */
function levelsShown(options) {
  const store = createGameStore({ seed: 1, ...options });
  render(
    <GameProvider store={store}>
      <Stage />
      <EndScreen />
    </GameProvider>,
  );
  const { start, tick, press } = store.getState().actions;
  act(() => (start(), press('softDrop'), tick(options.mode === 'zen' ? 1 : 1e6)));
  const row = $$('.tk-end-screen dt').find((term) => term.textContent === 'Level');
  return [$('.tk-level .tk-value')?.textContent, row?.nextSibling.textContent];
}

test.each(['marathon', 'sprint', 'ultra', 'dig', { type: 'puzzle', goal: { lines: 4 } }])(
  '%o shows the level that it scores by',
  (mode) =>
    expect(levelsShown({ mode, startLevel: 7, ...(mode.goal && { pieces: 'OO' }) })).toEqual(['7', '7']),
);

test('zen, which has no end, shows it on the stage', () => {
  expect(levelsShown({ mode: 'zen', startLevel: 7 })[0]).toBe('7');
});

test('a steady speed still has levels that multiply the score', () => {
  expect(levelsShown({ rules: { extends: 'guideline', gravity: [30] }, startLevel: 7 })).toEqual(['7', '7']);
});

test.each(RULE_NAMES)('%s shows a level unless it has only one', (rules) => {
  expect(levelsShown({ rules, mode: 'sprint' }).map(Boolean)).toEqual(Array(2).fill(rules !== 'winapi'));
});
