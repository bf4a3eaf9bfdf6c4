import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import * as kit from 'tetromino-kit';
import { ru, zh } from 'tetromino-kit/locales';
import { describe, expect, test, vi } from 'vitest';
import { refusal } from '../engine/helpers.js';
import { $, $$, advance, click, playing, statusOf, topOut, type } from './helpers.jsx';

const { Board, createGameStore, EndScreen, GameRoot, HighScores, Overlay, Pace, StartScreen, Tetris, Timer } =
  kit;
const ONE_LINE = { board: ['GGG....GGG'], pieces: 'I', mode: { type: 'sprint', lines: 1 } };
const figures = () =>
  Object.fromEntries(
    $$('.tk-end-screen dl div').map(({ children: [dt, dd] }) => [dt.textContent, dd.textContent]),
  );

describe("a host's screens", () => {
  test('replace the default ones, and null shows none', () => {
    playing({}, { autoStart: false, screens: { ready: <p>Mine</p>, paused: null } });
    expect([$('.tk-card').textContent, screen.queryByText('Start')]).toEqual(['Mine', null]);
    type('Enter KeyP');
    expect([statusOf(), $('.tk-overlay').hidden]).toEqual(['paused', true]);
  });

  test('have a title, and children above the buttons', () => {
    render(<Tetris screens={{ ready: <StartScreen title="Hello">Prize</StartScreen> }} />);
    expect($('.tk-card')).toHaveTextContent(/^HelloPrizeStart/);
  });

  test('have a form that keeps its text through renders and sheets, and submits on Enter without a new game', async () => {
    const store = createGameStore();
    const onSubmit = vi.fn((event) => event.preventDefault());
    const game = () => (
      <Tetris
        store={store}
        autoStart
        screens={{
          over: (
            <EndScreen>
              <form onSubmit={onSubmit}>
                <input aria-label="Name" />
              </form>
            </EndScreen>
          ),
        }}
      />
    );
    const { rerender } = render(game());
    act(() => store.getState().actions.tick(1e6));
    await userEvent.type(screen.getByLabelText('Name'), 'p c');
    rerender(game());
    click('Watch replay');
    await screen.findByRole('slider');
    click('Back');
    await userEvent.type(screen.getByLabelText('Name'), 'z{Enter}');
    expect([screen.getByLabelText('Name').value, onSubmit.mock.calls.length, statusOf()]).toEqual([
      'p cz',
      1,
      'over',
    ]);
  });

  test('can open a sheet, read the words and change a setting', async () => {
    function Own() {
      const [{ ghost }, change] = kit.useSettings();
      const words = kit.useMessages();
      const { open } = kit.useMenu();
      return (
        <button onClick={() => (change({ ghost: false }), open('settings'))}>
          {[
            words.start,
            words.game,
            words.format('cleared', { count: 2 }),
            words.formatTime(61.5, 1),
            `${ghost}`,
          ].join('|')}
        </button>
      );
    }
    render(<Tetris messages={{ ...ru, game: undefined }} screens={{ ready: <Own /> }} />);
    click('Начать|Tetris|Убраны 2 линии|1:01,5|undefined');
    expect(await screen.findByLabelText(ru.ghost)).not.toBeChecked();
  });

  test('cannot store a setting that is none', () => {
    const store = createGameStore();
    const [, change] = renderHook(() => kit.useSettings(store)).result.current;
    expect(() => change({ volume: 1 })).toThrow(refusal('invalid-option', /"volume"/));
  });

  test('work on an Overlay with no game, whose children stay under the buttons', () => {
    const Score = () => kit.useResult().score;
    const result = { outcome: 'completed', score: 7, seconds: 1 };
    render(
      <Overlay
        status="over"
        result={result}
        screens={{
          over: (
            <EndScreen>
              <Score />
            </EndScreen>
          ),
        }}
      >
        Below
      </Overlay>,
    );
    expect($('.tk-card').textContent).toBe('You win!Score 77Play againBelow');
  });
});

test('panels replace the figures; a Timer has decimals, and Pace follows the locks', () => {
  vi.useFakeTimers();
  const onLock = vi.fn();
  playing(
    {},
    {
      panels: (
        <>
          <Timer precision={2} />
          <Pace />
        </>
      ),
      onLock,
    },
  );
  advance(1250);
  type('Space');
  expect([$('.tk-figures').textContent, onLock.mock.calls.length]).toEqual(['Time 0:01.25Pieces/s 0.80', 1]);
  type('KeyP');
  advance(1);
  expect(vi.getTimerCount()).toBe(0);
});

test("renderCell fills every place and is not called for a move, and a Board's own wins", () => {
  const renderCell = vi.fn(({ type, place }) => <i>{`${place} ${type}`}</i>);
  playing(
    { board: ['G.........'], pieces: 'OI', rules: { extends: 'guideline', previews: 1 } },
    { renderCell, children: <Board board={['T.']} renderCell={() => <i>own</i>} /> },
  );
  expect([...new Set($$('i').map((mark) => mark.textContent))]).toEqual([
    'board G',
    'ghost O',
    'piece O',
    'preview I',
    'own',
  ]);
  renderCell.mockClear();
  type('ArrowLeft');
  expect(renderCell).not.toHaveBeenCalled();
});

describe('the last screen', () => {
  function race(milliseconds) {
    type('Enter');
    advance(milliseconds);
    type('Space');
  }

  test('has the rank, and a new best against the old one', () => {
    vi.useFakeTimers();
    const { store } = playing(ONE_LINE, { autoStart: false });
    const { result } = renderHook(() => [
      kit.useResult(store),
      kit.useHighScores(store).map(({ seconds }) => seconds),
    ]);
    expect(result.current).toEqual([null, []]);
    race(2000);
    race(3000);
    expect([figures(), screen.queryByText('New best')]).toEqual([
      { Level: '1', Pieces: '1', 'Pieces a second': '0.33', 'Rank of your games': '2', Best: '0:02.00' },
      null,
    ]);
    race(500);
    expect([figures()['Old best'], !!screen.getByText('New best')]).toEqual(['0:02.00', true]);
    expect(result.current).toEqual([
      expect.objectContaining({ rank: 1, isBest: true, seconds: 0.5, seed: 1 }),
      [0.5, 2, 3],
    ]);
    race(500);
    expect(result.current[0]).toMatchObject({ rank: null, isBest: false });
  });

  test.each([
    ['marathon', 'Lines,Level,Time,Rank of your games'],
    ['sprint', 'Lines left,Level,Pieces,Pieces a second,Time'],
    ['dig', 'Rows left,Level,Pieces,Pieces a second,Time'],
    ['ultra', 'Lines,Level,Pieces,Pieces a second,Rank of your games'],
  ])('of a lost %s has %s', (mode, labels) => {
    vi.useFakeTimers();
    playing({ mode });
    advance(1000);
    topOut();
    expect(Object.keys(figures()).join()).toBe(labels);
  });
});

test('zen says what it is and why the board has emptied, and offers no table', () => {
  playing({ mode: 'zen' }, { autoStart: false, persist: 'zen' });
  expect([!!screen.getByText(/a full board empties/), screen.queryByText('High scores')]).toEqual([
    true,
    null,
  ]);
  type('Enter');
  do type('Space');
  while ($('.tk-row [data-piece]'));
  expect([$('.tk-callout').textContent, screen.getByRole('status').textContent]).toEqual(
    Array(2).fill('The board was full, so it has been emptied'),
  );
});

describe('giving up', () => {
  test('a young game takes one click, and the host hears of no other status', () => {
    const onStatusChange = vi.fn();
    playing({}, { onStatusChange });
    type('Space KeyP');
    click('Restart');
    expect([onStatusChange.mock.calls.flat(), $('.tk-row [data-piece]')]).toEqual([
      ['playing', 'paused', 'playing'],
      null,
    ]);
  });

  test.each([
    ['Restart', 'playing'],
    ['Quit', 'ready'],
  ])('%s asks first after a while, and pressing it twice loses nothing', (label, status) => {
    vi.useFakeTimers();
    const { store } = playing({}, { choices: true });
    advance(15_000);
    type('KeyP');
    const button = screen.getByRole('button', { name: label });
    fireEvent.click(button);
    expect([screen.getByRole('alert').textContent, button.textContent]).toEqual([
      'Give up this game?',
      'Cancel',
    ]);
    fireEvent.click(button);
    expect([store.getState().ticks, screen.queryByRole('alert')]).toEqual([900, null]);
    fireEvent.click(button);
    click(label);
    expect([statusOf(), store.getState().ticks]).toEqual([status, 0]);
  });
});

describe('a remote table', () => {
  test('is loading, empty, or has the row of the player, and never the local scores', async () => {
    const { store, rerender } = playing();
    topOut();
    const show = (props) =>
      rerender(<Tetris store={store} screens={{ highScores: <HighScores {...props} /> }} />);
    show({ entries: undefined, loading: true });
    click('High scores');
    expect(await screen.findByText('Loading…')).toHaveAttribute('aria-busy', 'true');
    show({ entries: undefined, loading: false });
    expect(screen.getByText('No scores yet')).toBeVisible();
    show({
      entries: [
        { name: 'me', score: 1 },
        { name: 'top', score: 9 },
      ],
      loading: false,
      highlight: 0,
    });
    expect($$('tr[aria-current]').map((row) => row.textContent)).toEqual(['2 Youme1']);
  });

  test('needs no game while it loads', () => {
    expect(render(<HighScores entries={undefined} loading />).container).toHaveTextContent('Loading…');
  });
});

test('all that is new renders on a server, hydrates, and leaves no English in another language', () => {
  const game = (
    <GameRoot
      choices
      countdown={3}
      colorScheme="inherit"
      messages={zh}
      renderCell={() => '·'}
      sound={{ music: '/a.mp3' }}
      autoFocus
    >
      <kit.Stage panels={<Pace />} />
      <kit.Menu />
    </GameRoot>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(game);
  console.error.mockClear();
  expect($$('select')).toHaveLength(4);
  render(game, { container, hydrate: true });
  expect(container.textContent.replace(/Shift|Enter|Esc|WinAPI/g, '').match(/[a-z]{2,}/g)).toBeNull();
});

test("during the demo, a host's panels still belong to the real game", async () => {
  const Status = () => <p>{kit.useGame((state) => state.status)}</p>;
  render(<Tetris demo panels={<Status />} />);
  await waitFor(() => expect($('.tk-piece .tk-cell')).not.toBeNull(), { timeout: 10_000 });
  expect($('.tk-figures')).toHaveTextContent('ready');
});

test('a focused child that went before the focus moved on does not pause the next game', () => {
  const { store, rerender } = playing({}, { children: <input /> });
  topOut();
  $('input').focus();
  rerender(<Tetris store={store} />);
  document.body.appendChild(document.createElement('button')).focus();
  act(store.getState().actions.restart);
  expect(statusOf()).toBe('playing');
});
