import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { Settings, Tetris, useSettings } from 'tetromino-kit';
import { Versus } from 'tetromino-kit/versus';
import { beforeEach, expect, test, vi } from 'vitest';
import { $, $$, advance, click, columnOf, playing, statusOf, type } from './helpers.jsx';

const HAT = { up: -1, right: -3 / 7, down: 1 / 7, downLeft: 3 / 7, left: 5 / 7, rest: 9 / 7 };
const TWO = ['human', 'human'];
let pads;

beforeEach(() => {
  vi.useFakeTimers();
  pads = [];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
});

function connect({ id = 'Retro', mapping = '', axes = [0, 0], buttons = 16 } = {}) {
  const pad = { id, mapping, axes, buttons: Array.from({ length: buttons }, () => ({ pressed: false })) };
  pads.push(pad);
  fireEvent(window, new Event('gamepadconnected'));
  return pad;
}

function disconnect(pad) {
  pads[pads.indexOf(pad)] = null;
  fireEvent(window, new Event('gamepaddisconnected'));
}

const setButton = (pad, index, pressed) => ((pad.buttons[index].pressed = pressed), advance(24));
const push = (pad, index) => [true, false].forEach((pressed) => setButton(pad, index, pressed));
const move = (pad, axis, ...values) => values.forEach((value) => ((pad.axes[axis] = value), advance(24)));
const row = (action, group = 0) =>
  within($$('.tk-gamepad')[group]).getByRole('button', { name: new RegExp(`^${action}:`) });
const choose = (action, group) => fireEvent.click(row(action, group));
const message = () => $('.tk-gamepad [role=status]').textContent;
const stored = () => JSON.parse(localStorage.getItem('k:settings')).data;
const storeSettings = (data) => localStorage.setItem('k:settings', JSON.stringify({ version: 1, data }));

function openSettings(game = <Tetris persist="k" autoFocus />) {
  const view = render(game);
  click('Settings');
  return view;
}

test('a retro pad plays by its first two axes and first buttons', () => {
  const { store } = playing({ pieces: 'OO' });
  const pad = connect({ buttons: 8 });
  move(pad, 0, -1, 0, -1, 0, 1, 0);
  move(pad, 1, -1, 0);
  push(pad, 4);
  push(pad, 7);
  expect(store.getState().board[19]).toBe('...OO.....');
  expect([store.getState().hold, statusOf()]).toEqual(['O', 'paused']);
});

test('a hat plays from its first move, diagonals too, and does nothing at 0 or at rest', () => {
  const { store } = playing({ pieces: 'O' });
  const pad = connect({ axes: Array(10).fill(0) });
  move(pad, 9, 0, HAT.left, HAT.rest, HAT.downLeft, HAT.rest, HAT.right, HAT.rest);
  advance(500);
  expect([columnOf(store), store.getState().stats.pieces]).toEqual([3, 0]);
});

test('a device with stuck axes holds nothing down', () => {
  const { store } = playing({ pieces: 'O' });
  connect({ axes: [-1, -1] });
  advance(500);
  expect([columnOf(store), store.getState().stats.pieces]).toEqual([4, 0]);
});

test('in a match, a headset takes nobody’s pad, and a pad that joins goes to who has none', () => {
  render(<Versus players={TWO} autoStart autoFocus countdown={0} />);
  const [first, , second] = [connect(), connect({ id: 'Headset', axes: [1, 1] }), connect()];
  const cells = () => [0, 1].map((seat) => $$(`[data-seat="${seat}"] .tk-row [data-piece]`).length);
  move(first, 1, -1, 0);
  expect(cells()).toEqual([0, 4]);
  move(second, 1, -1, 0);
  move(first, 1, -1, 0);
  expect(cells()).toEqual([4, 8]);
});

test.each([
  ['a stick', 0, [-0.7, -1, 0.05], 'axis2-'],
  ['a stick that springs past the middle', 0, [1, -0.7, 0], 'axis2+'],
  ['a trigger', -1, [0, 1, -1], 'axis2+'],
  ['a trigger that has never moved', 0, [-0.9, 1, -1], 'axis2+'],
  ['a pedal', 1, [0, -1, 1], 'axis2-'],
  ['a hat', HAT.rest, [HAT.downLeft, HAT.left, HAT.rest], 'hat2left'],
  ['a hat that has never moved, up', 0, [HAT.up, HAT.rest], 'hat2up'],
  ['a hat that has never moved, down', 0, [HAT.down, HAT.rest], 'hat2down'],
])('%s is bound when it is let go, and then plays', (_, first, values, input) => {
  const pad = connect({ axes: [0, 0, first, -1] });
  const { store } = playing({ pieces: 'O' }, { persist: 'k', children: <Settings /> });
  choose('Hard drop');
  for (const value of values) {
    expect(row('Hard drop')).toHaveAttribute('aria-pressed', 'true');
    move(pad, 2, value);
    advance(200);
  }
  expect([stored().gamepads, store.getState().stats.pieces]).toEqual([{ Retro: { hardDrop: [input] } }, 0]);
  move(pad, 2, ...values);
  expect(store.getState().stats.pieces).toBe(1);
});

test.each(['', 'standard'])(
  'a pad with mapping "%s" rebinds itself, and keeps its way round the menu',
  (mapping) => {
    const pad = connect({ mapping });
    openSettings();
    act(() => row('Half turn').focus());
    move(pad, 1, 1, 0);
    push(pad, 0);
    expect(row('Hold')).toHaveTextContent('Press and let go…');
    push(pad, 0);
    expect([row('Hold').textContent, row('Turn right').textContent]).toEqual(['Button 1', 'Not set']);
    expect(message()).toBe('Button 1 was for “Turn right”, and now belongs to “Hold”.');

    push(pad, 0);
    move(pad, 1, 1, 0);
    advance(200);
    expect([row('Hold').textContent, document.activeElement]).toEqual(['Axis 2+', row('Hold')]);
    push(pad, 0);
    push(pad, 9);
    expect([row('Hold').textContent, statusOf()]).toEqual(['Button 10', 'ready']);
  },
);

test.each([
  ['Escape', () => type('Escape')],
  ['a second click', () => choose('Hold')],
  ['leaving the button', () => act(() => row('Left').focus())],
  ['a held button', (pad) => (setButton(pad, 0, true), advance(2500), setButton(pad, 0, false))],
])('%s cancels', (_, cancel) => {
  const pad = connect();
  openSettings();
  choose('Hold');
  cancel(pad);
  push(pad, 7);
  expect([row('Hold').textContent, localStorage.getItem('k:settings')]).toEqual([
    'Button 5,\nButton 6',
    null,
  ]);
});

test('the groups follow the pads in a match, and an unplugged one leaves the focus and no timer', () => {
  openSettings(<Versus players={TWO} autoFocus />);
  const [first, second] = [connect(), connect({ id: '<b>Other</b>' })];
  expect(screen.getByRole('group', { name: 'Gamepad 2: <b>Other</b>' })).toHaveTextContent('<b>Other</b>');
  choose('Hold', 1);
  push(second, 7);
  expect([row('Hold', 0).textContent, row('Hold', 1).textContent]).toEqual([
    'Button 5,\nButton 6',
    'Button 8',
  ]);
  choose('Hold', 1);
  [first, second].forEach(disconnect);
  advance(1000);
  expect([$('.tk-gamepad'), document.activeElement, vi.getTimerCount()]).toEqual([null, $('.tk-sheet'), 0]);
});

test.each(['__proto__', 'constructor', ''])(
  'the id "%s" is saved, merged with another tab, and reset',
  (id) => {
    const pad = connect({ id });
    const { unmount } = openSettings();
    storeSettings({ gamepads: { [id]: { left: ['button6'], right: ['button7'] }, Other: { hold: [] } } });
    choose('Hold');
    push(pad, 7);
    expect(Object.entries(stored().gamepads)).toEqual([
      [id, { left: ['button6'], right: [], hold: ['button7'] }],
      ['Other', { hold: [] }],
    ]);
    unmount();
    openSettings();
    expect([row('Left').textContent, row('Hold').textContent]).toEqual(['Button 7', 'Button 8']);
    click('Reset to defaults');
    expect([stored(), row('Hold').textContent]).toEqual([{}, 'Button 5,\nButton 6']);
  },
);

test.each([
  [[], 'settings.gamepads []'],
  [{ Retro: null }, 'settings.gamepads["Retro"] null'],
  [{ Retro: { fly: [] } }, 'settings.gamepads["Retro"] key "fly"'],
  [{ Retro: { hold: ['axis1'] } }, 'settings.gamepads["Retro"].hold[0] "axis1"'],
])('%j is refused by name, and set aside if it was stored', (gamepads, name) => {
  let change;
  const Child = () => void ([, change] = useSettings());
  storeSettings({ gamepads });
  render(<Tetris persist="k" children={<Child />} />);
  expect(localStorage.getItem('k:settings:aside:1')).toContain('gamepads');
  expect(() => change({ gamepads })).toThrow(name);
});
