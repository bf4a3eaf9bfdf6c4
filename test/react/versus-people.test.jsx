// What a match tells the people in it: that they are out, what they need, and which result is theirs.
import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { Versus } from 'tetromino-kit/versus';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { verifyAsStated } from '../engine/helpers.js';
import { $, $$, advance, click, statusOf, topOut } from './helpers.jsx';

const WITH_BOTS = { players: ['human', 'easy', 'medium'], rules: { extends: 'guideline', height: 6 } };
const SKIP = 'Skip to the result';

const match = (props) =>
  render(<Versus seed={1} wins={1} autoFocus autoStart countdown={0} {...props} />, { wrapper: StrictMode });
const heard = () => $('.tk-announcer').textContent;
const onPhone = () => vi.stubGlobal('matchMedia', (query) => ({ matches: query === '(pointer: coarse)' }));

/** Connects a gamepad, and returns what pushes one of its buttons. */
function connectPad() {
  const pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
  navigator.getGamepads = () => [pad];
  fireEvent(window, new Event('gamepadconnected'));
  return (index) => [true, false].forEach((pressed) => ((pad.buttons[index].pressed = pressed), advance(20)));
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void delete navigator.getGamepads);

test('a person who is out is told, and a skip gives the same result and replay as watching', () => {
  const [watched, skipped] = [false, true].map((skips) => {
    const onMatchOver = vi.fn();
    const { unmount } = match({ ...WITH_BOTS, onMatchOver });
    topOut();
    expect([$('.tk-notice').textContent, heard()]).toEqual(
      Array(2).fill(expect.stringContaining('You are out')),
    );
    advance(1000);
    if (skips) click(SKIP);
    // The click itself plays nothing.
    expect(statusOf()).toBe('playing');
    advance(500);
    expect(statusOf()).toBe(skips ? 'over' : 'playing');
    advance(600_000);
    expect(document.activeElement).toBe($('.tk-root'));
    unmount();
    return onMatchOver.mock.calls[0][0];
  });
  expect(skipped).toEqual(watched);
  expect(verifyAsStated(skipped.replays[0]).winner).toBe(skipped.winner);
});

test('a skip ends with its round', () => {
  match({ ...WITH_BOTS, wins: 2 });
  topOut();
  advance(1000);
  click(SKIP);
  advance(4000);
  expect([statusOf(), $('.tk-notice'), document.activeElement]).toEqual(['playing', null, $('.tk-root')]);
});

test.each(['key', 'finger', 'gamepad'])('a %s that is still hammering does not skip', (device) => {
  match(WITH_BOTS);
  const push = connectPad();
  topOut();
  const button = $('.tk-notice button');
  // As in a browser, a press that is not prevented clicks.
  const hammer = {
    key: () => fireEvent.keyDown(button, { code: 'Space' }) && click(SKIP),
    finger: () => fireEvent.touchStart(button) && click(SKIP),
    gamepad: () => push(0),
  }[device];
  for (let turn = 0; turn < 5; turn++) (advance(500), hammer());
  expect([statusOf(), button.textContent, document.activeElement]).toEqual(['playing', SKIP, button]);
  advance(600);
  hammer();
  advance(500);
  expect(statusOf()).toBe('over');
});

test('while another person plays on, the one who is out is named and cannot skip', () => {
  match({ players: ['human', 'human', 'easy'] });
  topOut();
  expect([$('[data-seat="0"] .tk-out').textContent, $('.tk-notice')]).toEqual(['Out: Player 1', null]);
  expect(heard()).toContain('Out: Player 1');
});

test.each([
  ['a key', () => fireEvent.keyDown($('.tk-root'), { code: 'KeyA', key: 'a' })],
  ['a gamepad', connectPad],
])('two people on a phone are told what they need, and wait for %s', (_, connect) => {
  onPhone();
  match({ players: ['human', 'human'] });
  expect($('.tk-card')).toHaveTextContent('needs a keyboard or a gamepad');
  click('Start');
  expect(statusOf()).toBe('ready');
  connect();
  expect(statusOf()).toBe('playing');
});

test('picking a second person on a phone says so too, and picking a bot again lets the match start', () => {
  onPhone();
  match({ autoStart: false });
  const pick = (value) => fireEvent.change($$('select')[1], { target: { value } });
  pick('human');
  expect(screen.getByRole('button', { name: 'Start' })).toBeDisabled();
  pick('hard');
  expect($('.tk-card')).not.toHaveTextContent('gamepad');
  click('Start');
  expect(statusOf()).toBe('playing');
});

test.each([
  ['human', 'You'],
  [{ name: 'Ada' }, 'Ada (You)'],
])("the result marks one's own row: %o", (player, name) => {
  match({ players: ['easy', player] });
  topOut();
  advance(100);
  expect($$('.tk-table [aria-current] th').map((cell) => cell.textContent)).toEqual([name]);
  expect($('.tk-card')).toHaveTextContent('You lose');
});
