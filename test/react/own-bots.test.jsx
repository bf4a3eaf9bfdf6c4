import { act, fireEvent, render, screen } from '@testing-library/react';
import { useGame, useGameActions } from 'tetromino-kit';
import { verifyMatch } from 'tetromino-kit/engine';
import { useMatch, Versus } from 'tetromino-kit/versus';
import { beforeEach, expect, test, vi } from 'vitest';
import { refusal } from '../engine/helpers.js';
import { $, advance, click, statusOf } from './helpers.jsx';

beforeEach(() => vi.useFakeTimers());

const straightDown = ({ placements }) => placements[0];

test('a bot of your own is asked plain data, loses a match that verifies, and has its name', () => {
  const [choose, onMatchOver] = [vi.fn(straightDown), vi.fn()];
  render(
    <Versus
      players={['easy', { name: 'Dropper', choose }]}
      wins={1}
      countdown={0}
      autoStart
      onMatchOver={onMatchOver}
    />,
  );
  advance(10_000);
  const [[question]] = choose.mock.calls;
  expect(structuredClone(question)).toEqual(question);
  expect(verifyMatch(onMatchOver.mock.calls[0][0].replays[0]).winner).toBe(0);
  expect(screen.getByRole('rowheader', { name: 'Dropper' })).toBeInTheDocument();
});

test('a new choose applies in the middle of a round', () => {
  const [first, second] = [vi.fn(straightDown), vi.fn(straightDown)];
  const match = (choose) => <Versus players={['easy', { choose }]} countdown={0} autoStart />;
  const { rerender } = render(match(first));
  advance(1100);
  rerender(match(second));
  advance(1000);
  expect([first, second].map(({ mock }) => mock.calls.map(([{ state }]) => state.stats.pieces))).toEqual([
    [0, 1, 2],
    [3, 4],
  ]);
});

test.each([
  [{ choose: straightDown }, 'playing'],
  ['human', 'paused'],
])('when the focus leaves a match with %o, it is %s', (player, status) => {
  render(<Versus players={[player, 'easy']} countdown={0} autoStart autoFocus />);
  act(() => $('.tk-root').blur());
  fireEvent.blur(window);
  advance(500);
  expect(statusOf()).toBe(status);
});

test('screens of your own get the match, and each seat its store', () => {
  function Screen() {
    const { status, round, winner, seats } = useMatch();
    const outcome = useGame((state) => state.outcome, seats[1].store);
    const score = seats.map(({ name, wins }) => `${name} ${wins}`).join(', ');
    return (
      <button
        onClick={useGameActions().play}
      >{`${status}, round ${round}, ${score}, ${winner}, ${outcome}`}</button>
    );
  }
  const players = [
    { name: 'A', level: 'easy' },
    { name: 'B', choose: straightDown, piecesPerSecond: 10 },
  ];
  render(<Versus players={players} countdown={0} screens={{ ready: <Screen />, over: <Screen /> }} />);
  click('ready, round 1, A 0, B 0, null, null');
  advance(10_000);
  expect($('.tk-card button')).toHaveTextContent('over, round 2, A 2, B 0, 0, toppedOut');
});

test('useMatch says where it belongs', () => {
  const Lost = () => useMatch().status;
  expect(() => render(<Lost />)).toThrow(refusal('missing-provider', /inside <Versus>/));
  console.error.mockClear();
});
