import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { renderToString } from 'react-dom/server';
import {
  Board,
  BoardEditor,
  createGameStore,
  Diagram,
  Finesse,
  GameRoot,
  ReplayPlayer,
  Tetris,
} from 'tetromino-kit';
import { fromFumen, toFumen } from 'tetromino-kit/fumen';
import { describe, expect, test, vi } from 'vitest';
import { puzzles } from '../../stories/recipes/TSpinCourse.tsx';
import { follow } from '../bot/follow.js';
import { refusal, started } from '../engine/helpers.js';
import { $, $$, advance, click, savesUnder, statusOf, type } from './helpers.jsx';

const settled = () => act(() => vi.dynamicImportSettled());
const filled = () => $$('.tk-row [data-piece]').length;

describe('Diagram', () => {
  const pages = [
    { board: ['G...'], comment: '<b>One</b>' },
    { board: ['....', 'GG..'], comment: 'Two', marks: [{ cells: [[2, 1]], kind: 'bad', label: 'A gap' }] },
    {
      board: ['GGG.'],
      piece: {
        type: 'I',
        cells: [
          [3, -3],
          [3, -2],
          [3, -1],
          [3, 0],
        ],
      },
    },
  ];

  test('steps by buttons and keys, with the same rows on each page, and shows comments as text', () => {
    render(<Diagram pages={pages} />);
    const seen = () => [filled(), $$('.tk-row').length];
    expect([seen(), $('b'), screen.getByText('<b>One</b>').dataset.current]).toEqual([[1, 5], null, '']);
    click('Previous page');
    click('Next page');
    expect([seen(), $('[aria-live]').textContent]).toEqual([[2, 5], 'Page 2 of 3. Two']);
    expect([$('[data-mark]').dataset.mark, screen.getByRole('img').getAttribute('aria-label')]).toEqual([
      'bad',
      expect.stringMatching(/\. A gap$/),
    ]);
    const counts = ['ArrowRight', 'ArrowRight', 'Home', 'End', 'ArrowLeft'].map((key) => {
      fireEvent.keyDown(screen.getByLabelText('Next page'), { key });
      return filled();
    });
    expect(counts).toEqual([3, 3, 1, 3, 2]);
  });

  test('plays to its end or in a loop, stops when it is turned by hand, and leaves no timer', () => {
    vi.useFakeTimers();
    const plain = pages.map(({ board }) => ({ board }));
    const watch = (seconds) => Array.from({ length: seconds }, () => (advance(1000), filled())).join('');
    const { rerender, unmount } = render(<Diagram pages={plain} autoPlay />, { wrapper: StrictMode });
    expect([watch(4), vi.getTimerCount()]).toEqual(['2333', 0]);
    rerender(<Diagram pages={plain} autoPlay loop />);
    expect(watch(4)).toBe('1231');
    click('Previous page');
    expect(watch(2)).toBe('33');
    click('Play the pages');
    expect(watch(1)).toBe('1');
    rerender(<Diagram pages={plain.slice(0, 1)} autoPlay loop />);
    unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  test("takes a fumen's pages, and makes no element for the empty cells after a row's last filled one", () => {
    const { container } = render(
      <Diagram pages={fromFumen(toFumen([{ board: ['.G........'] }]))} rows={20} />,
    );
    expect([filled(), container.querySelectorAll('.tk-row *').length, $('button')]).toEqual([1, 2, null]);
  });

  test.each([
    [{ pages: [] }, /pages \[\]/],
    [{ pages: ['GG'] }, /pages\[0\]/],
    [{ pages: [{ board: 'G', comment: 1 }] }, /pages\[0\].comment 1/],
    [{ pages: [{ board: 'G', marks: [{ cells: [1, 2] }] }] }, /marks\[0\].cells/],
    [{ pages: [{ board: 'G', marks: [{ cells: [], kind: 'ok' }] }] }, /kind "ok".*target, good, bad/],
    [{ pages, rows: 0 }, /rows 0/],
  ])('refuses %j', (props, message) => {
    expect(() => renderToString(<Diagram {...props} />)).toThrow(refusal('invalid-option', message));
    console.error.mockClear();
  });
});

describe('BoardEditor', () => {
  const press = (...keys) =>
    keys.forEach((key) =>
      fireEvent.keyDown(screen.getByRole('application'), { code: '', ...(key.key ? key : { key }) }),
    );

  test('paints, erases, clears and takes back by keys and buttons, and says where it is', () => {
    const onChange = vi.fn();
    render(<BoardEditor defaultValue="G..." rows={2} onChange={onChange} />, { wrapper: StrictMode });
    const last = () => onChange.mock.lastCall[0].join('/');
    press('t', 'ArrowRight', ' ', { key: 'ArrowUp', shiftKey: true });
    expect([last(), screen.getByRole('status').textContent]).toEqual(['.T../GT..', 'Row 2, column 2: T']);
    press('ArrowUp', ' ', 'ArrowDown', 'ArrowLeft', 'Delete');
    expect(last()).toBe('..../.T..');
    click('Clear');
    expect(filled()).toBe(0);
    click('Undo');
    press({ key: 'я', code: 'KeyZ', ctrlKey: true });
    expect(last()).toBe('..../GT..');
    for (let count = 0; count < 9; count++) click('Undo');
    expect([last(), onChange.mock.calls.length]).toEqual(['..../G...', 10]);
  });

  test('its history outlasts a change of rows, and a host that answers late', () => {
    vi.useFakeTimers();
    function Host({ rows }) {
      const [value, setValue] = useState(['....']);
      return <BoardEditor value={value} rows={rows} onChange={(next) => setTimeout(setValue, 50, next)} />;
    }
    const { rerender } = render(<Host rows={1} />);
    vi.spyOn($('.tk-row'), 'getBoundingClientRect').mockReturnValue({ x: 0, y: 0, width: 40, height: 10 });
    const at = (clientX) => ({ clientX, clientY: 5, isPrimary: true, pointerId: 1 });
    fireEvent.pointerDown($('.tk-board'), at(5));
    for (const x of [15, 25]) fireEvent.pointerMove($('.tk-board'), at(x));
    fireEvent.pointerUp($('.tk-board'), at(25));
    advance(50);
    rerender(<Host rows={3} />);
    expect(filled()).toBe(3);
    click('Undo');
    advance(50);
    expect([filled(), screen.getByText('Undo').getAttribute('aria-disabled')]).toEqual([0, 'true']);
  });

  test("controlled, it shows only what the host gives, and the host's own change can be taken back", () => {
    function Host() {
      const [value, setValue] = useState(['....']);
      return (
        <BoardEditor value={value} onChange={(rows) => rows[0].includes('G') || setValue(rows)}>
          <button onClick={() => setValue(['IIII'])}>Paste</button>
        </BoardEditor>
      );
    }
    render(<Host />);
    press(' ');
    expect([filled(), screen.getByText('Undo').getAttribute('aria-disabled')]).toEqual([0, 'true']);
    click('O');
    press(' ');
    click('Paste');
    click('Undo');
    expect($$('.tk-row [data-piece]').map(({ dataset }) => dataset.piece)).toEqual(['O']);
  });
});

async function practising(options, props) {
  const store = createGameStore({ seed: 1, practice: true, ...options });
  const view = render(<Tetris store={store} autoStart autoFocus {...props} />, { wrapper: StrictMode });
  await settled();
  return { store, ...view };
}
const ROOF = {
  board: ['GGGGGG...G', 'GGGGGGG.GG'],
  pieces: 'TL',
  mode: { type: 'puzzle', goal: { lines: 2, spin: true } },
};

describe('practice', () => {
  test('U, Backspace and the button undo to the first piece, with no screen between', async () => {
    const onStatusChange = vi.fn();
    const { store } = await practising({}, { onStatusChange });
    const { next, score } = store.getState();
    type('Space KeyC Space Space KeyU');
    expect(filled()).toBe(8);
    type('Backspace');
    click('Undo');
    expect(store.getState()).toMatchObject({ next, score, hold: null, stats: { pieces: 0 } });
    expect([filled(), onStatusChange.mock.calls]).toEqual([0, [['playing']]]);
  });

  test('its pause screen lists the keys for undo and a hint, and offers no table of scores', async () => {
    await practising({}, { hints: true, persist: 'p', keys: { hint: ['KeyG'] } });
    type('KeyP');
    expect(
      $$('.tk-key-hints [data-action]')
        .slice(-2)
        .map((row) => row.textContent),
    ).toEqual(['UndoUBackspace', 'HintG']);
    expect($$('.tk-minor button').map((button) => button.textContent)).toEqual(['Settings']);
  });

  test('it survives a reload with its undo and its rebound key, its replay plays, and it is never ranked', async () => {
    const first = await practising({}, { persist: 'p' });
    type('Space Space KeyP');
    click('Settings');
    await settled();
    click('Undo: U, Backspace');
    type('KeyZ');
    first.unmount();
    expect(JSON.parse(localStorage.getItem('p:settings')).data.keys.undo).toEqual(['KeyZ']);

    const { store } = await practising({}, { persist: 'p' });
    type('Enter KeyU');
    expect(filled()).toBe(8);
    type('KeyZ');
    expect(filled()).toBe(4);
    type(Array(30).fill('Space').join(' '));
    expect([statusOf(), localStorage.getItem('p:scores')]).toEqual(['over', null]);
    render(<ReplayPlayer replay={store.getState().actions.getReplay()} />);
    expect($('.tk-replay-player .tk-board')).not.toBeNull();
  });

  test("an undo leaves another game's save alone", async () => {
    const other = await practising({}, { persist: 'p' });
    type('Space');
    other.unmount();
    const [saved] = savesUnder('p');
    const { store, rerender } = await practising({ seed: 2 });
    rerender(<Tetris store={store} persist="p" />);
    type('Space Space KeyU');
    expect([filled(), savesUnder('p')]).toEqual([4, [store.getState().actions.getReplay(), saved]]);
  });

  test('a failed puzzle offers Undo and Retry', async () => {
    const { store } = await practising(ROOF);
    type('Space Space');
    fireEvent.click(screen.getByText('Undo'));
    expect([statusOf(), store.getState().piece.type]).toEqual(['playing', 'L']);
    type('Space');
    click('Retry');
    expect([statusOf(), store.getState().stats.pieces]).toEqual(['playing', 0]);
  });

  test('it is a prop, and beside choices only rules that can practise are offered', () => {
    render(<Tetris practice choices autoFocus />);
    expect($$('[data-choice]').map(({ dataset }) => dataset.choice)).toEqual(['mode', 'startLevel', 'theme']);
    fireEvent.change(screen.getByLabelText('Mode'), { target: { value: 1 } });
    type('Enter Space Space KeyU');
    expect([filled(), $('.tk-goal').dataset.mode]).toEqual([4, 'sprint']);
  });

  test('Undo is a key like any other, so it needs no Stage, and a key that it is given leaves its old action', () => {
    render(<GameRoot practice autoStart autoFocus keys={{ undo: ['KeyC'] }} children={<Board />} />);
    type('Space Space KeyU');
    expect(filled()).toBe(8);
    type('KeyC');
    expect(filled()).toBe(4);
  });

  test('an ordinary game has no Undo, and leaves U and Backspace to the page', async () => {
    const { store } = await practising({ practice: false }, { hints: true });
    type('Space');
    act(store.getState().actions.undo);
    expect([
      fireEvent.keyDown($('.tk-root'), { code: 'Backspace' }),
      filled(),
      screen.queryByLabelText('Undo'),
    ]).toEqual([true, 4, null]);
  });
});

describe('marks', () => {
  const marks = [{ cells: [[9, 19]], kind: 'good', label: 'The well' }];
  const drawn = () => $$('[data-mark] path:first-child').map((path) => path.getAttribute('d'));

  test('on a board of rows, they count from its first row, however many are shown', () => {
    render(<Board board={['..', 'G.']} rows={5} marks={[{ cells: [[1, 1]], label: 'A gap' }]} />);
    expect([drawn(), $('.tk-marks').getAttribute('viewBox')]).toEqual([['M1 1h1v1h-1z'], '0 -3 1 1']);
    expect($('.tk-board')).toHaveAccessibleName(/row 1\. A gap$/);
  });

  test('on a live game, they follow the prop and stay beside a hint', async () => {
    const { store, rerender } = await practising(ROOF, { hints: true, marks });
    expect(drawn()).toEqual(['M9 19h1v1h-1z']);
    type('KeyH');
    await screen.findByText('Hold first.');
    expect($$('[data-mark]').map(({ dataset }) => dataset.mark)).toEqual(['good', 'target']);
    rerender(<Tetris store={store} />);
    expect(drawn()).toEqual([]);
  });

  test('a bad one is refused by name', () => {
    expect(() => render(<Tetris marks={[{ cells: [9, 19] }]} />)).toThrow(
      refusal('invalid-option', /marks\[0\]\.cells/),
    );
    console.error.mockClear();
  });
});

describe('hints', () => {
  test('a hint marks the place, follows the hold, goes with the piece, and says when there is no way on', async () => {
    await practising(ROOF, { hints: true });
    type('KeyH');
    await screen.findByText('Hold first.');
    const path = () => $('[data-mark=target] path')?.getAttribute('d');
    const marked = path();
    type('KeyC');
    await screen.findByText(/^L in column \d+, row \d$/);
    expect(path()).toBe(marked);
    type('ArrowLeft ArrowLeft ArrowLeft Space');
    expect(path()).toBeUndefined();

    click('Hint');
    await screen.findByText('There is no way on from here.', { selector: '.tk-notice' });
    fireEvent.click(screen.getByText('Undo'));
    expect([filled(), $('.tk-notice')]).toEqual([16, null]);
  });

  test("each of the course's puzzles is solved through suggest, and each takes more pieces than the last", async () => {
    const pieces = [];
    for (const { board, pieces: given, mode } of puzzles) {
      const game = started({ board, pieces: given, mode, practice: true });
      expect(await follow(game)).toBe('completed');
      pieces.push(game.getState().stats.pieces);
    }
    expect(pieces).toEqual([1, 2, 3, 4, 7]);
  });
});

test('Finesse counts the faults of its game, and shows the shortest way', async () => {
  await practising({ pieces: 'OO' }, { panels: <Finesse /> });
  type('ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space');
  expect([$('.tk-finesse').textContent, $('.tk-finesse[data-fault] [role=img]').title]).toEqual([
    'Finesse faults 1⇤ ⤓',
    'Shortest way: Hold left, Hard drop',
  ]);
  type('KeyU');
  expect($('.tk-finesse .tk-value').textContent).toBe('0');
});
