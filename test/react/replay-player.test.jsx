import { fireEvent, render, screen } from '@testing-library/react';
import { Finesse, ReplayPlayer, useGame } from 'tetromino-kit';
import { Versus } from 'tetromino-kit/versus';
import { beforeEach, expect, test, vi } from 'vitest';
import { started, tap } from '../engine/helpers.js';
import { $, $$, advance, click } from './helpers.jsx';

beforeEach(() => vi.useFakeTimers());

/** Three pieces, which lock on the ticks 50, 100 and 150. The second takes too many presses. */
const game = started({ pieces: 'TOOOIJLSZ' });
for (const presses of ['hold hardDrop', 'left right hardDrop', 'hardDrop']) {
  game.tick(50);
  tap(game, presses);
}
game.tick(20);
const replay = game.getReplay();

const Moment = () => <output>{useGame(({ ticks, stats }) => `${ticks} ${stats.pieces}`)}</output>;
const moment = () => $('output').textContent;

test('it steps by piece, by its buttons and its keys, and stops at both ends', () => {
  render(<ReplayPlayer replay={replay} children={<Moment />} />);
  const press = (code) => () => fireEvent.keyDown(screen.getByRole('slider'), { code });
  const [next, back] = [() => click('Next piece'), () => click('Previous piece')];
  const steps = [
    back,
    next,
    press('Period'),
    press('PageDown'),
    next,
    next,
    back,
    press('Comma'),
    press('PageUp'),
    back,
  ];
  expect(steps.map((step) => (step(), moment()))).toEqual([
    '0 0',
    '50 1',
    '100 2',
    '150 3',
    '170 3',
    '170 3',
    '150 3',
    '100 2',
    '50 1',
    '0 0',
  ]);
});

test('it shows the hold and the whole queue, and gives its game to Finesse, backwards too', () => {
  const at = (tick) => <ReplayPlayer replay={replay} tick={tick} children={<Finesse />} />;
  const { rerender } = render(at(100));
  expect(['Hold: T', 'Next: I, J, L, S, Z'].map((name) => !!screen.getByRole('img', { name }))).toEqual([
    true,
    true,
  ]);
  expect($('.tk-finesse .tk-value')).toHaveTextContent('1');
  rerender(at(50));
  expect($('.tk-finesse .tk-value')).toHaveTextContent('0');
});

test('with tick, it only asks to be moved', () => {
  const onTickChange = vi.fn();
  const at = (tick) => (
    <ReplayPlayer replay={replay} tick={tick} onTickChange={onTickChange} children={<Moment />} />
  );
  const { rerender } = render(at(60));
  click('Next piece');
  expect([moment(), onTickChange.mock.calls]).toEqual(['60 1', [[100]]]);
  rerender(at(9999));
  expect(moment()).toBe('170 3');
});

test('it plays the very strings that onMatchOver gives, from either seat', () => {
  const onMatchOver = vi.fn();
  const dropper = { choose: ({ placements }) => placements[0], piecesPerSecond: 10 };
  const match = render(
    <Versus players={['medium', dropper]} wins={1} countdown={0} autoStart onMatchOver={onMatchOver} />,
  );
  advance(5000);
  match.unmount();
  const [[{ replays }]] = onMatchOver.mock.calls;
  const Outcome = () => <output>{useGame(({ outcome }) => `${outcome}`)}</output>;
  render(
    <ReplayPlayer replay={replays[0]} seat={1} names={['Left', 'Right']} autoPlay children={<Outcome />} />,
  );
  advance(5000);
  expect([$$('.tk-replay-seat').map((seat) => seat.getAttribute('aria-label')), moment()]).toEqual([
    ['Right', 'Left'],
    'toppedOut',
  ]);
});
