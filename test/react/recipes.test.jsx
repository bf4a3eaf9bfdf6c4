import { fireEvent, render, screen } from '@testing-library/react';
import { createBot } from 'tetromino-kit/bot';
import { expect, test, vi } from 'vitest';
import { KEYS } from '../../scripts/keys.js';
import { Campaign } from '../../stories/recipes/Campaign.tsx';
import { started } from '../engine/helpers.js';
import { $, advance, click, topOut } from './helpers.jsx';

/** Lets a bot play a twin of the game on screen, and types what it presses. */
function playUpTo(score) {
  const twin = started({ mode: 'ultra', seed: 0 });
  const press = (button) => (twin.press(button), fireEvent.keyDown($('.tk-root'), { code: KEYS[button] }));
  const release = (button) => (twin.release(button), fireEvent.keyUp($('.tk-root'), { code: KEYS[button] }));
  const bot = createBot({ ...twin, press, release, tick() {} }, { piecesPerSecond: Infinity });
  while (twin.getState().score <= score) {
    bot.tick();
    if (twin.getState().piece) continue;
    twin.tick(12);
    advance(200);
  }
}

test('the campaign counts down, and has a coupon and a form only above 5,000 points', async () => {
  vi.useFakeTimers();
  vi.spyOn(Math, 'random').mockReturnValue(0);
  const sent = vi.spyOn(console, 'log').mockImplementation(() => {});
  render(<Campaign />);
  click('Start');
  advance(3000);
  topOut();
  expect([!!screen.getByText('Share'), screen.queryByPlaceholderText('E-mail')]).toEqual([true, null]);

  click('Play again');
  advance(3000);
  playUpTo(5000);
  advance(120_000);
  vi.useRealTimers();
  fireEvent.change(screen.getByPlaceholderText('E-mail'), { target: { value: 'a@example.com' } });
  click('Send it');
  await screen.findByText('It is on its way.');
  expect([sent.mock.calls[0][0], !!screen.getByText(/BUN5000/)]).toEqual(['a@example.com', true]);
  click('High scores');
  await screen.findByText('AAA');
});
