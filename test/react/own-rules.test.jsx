import { act, fireEvent, render, screen } from '@testing-library/react';
import {
  BoardEditor,
  Callout,
  CommandButton,
  createGameStore,
  Diagram,
  HoldPiece,
  NextPiece,
  ReplayPlayer,
  Tetris,
  Tetromino,
} from 'tetromino-kit';
import { defineRules, verifyReplay } from 'tetromino-kit/engine';
import { Versus } from 'tetromino-kit/versus';
import { describe, expect, test, vi } from 'vitest';
import { refusal } from '../engine/helpers.js';
import { $, $$, advance, click, playing, savesUnder, statusOf, topOut, type } from './helpers.jsx';

const SHAPED = { extends: 'guideline', shapes: { P: ['#B', '##', '#.'] } };
const lettersIn = (selector) =>
  $$(`${selector} [data-piece]`)
    .map(({ dataset }) => dataset.piece)
    .join('');
const define = (fields) =>
  defineRules({
    id: 'cafe@1',
    extends: 'guideline',
    state: { cups: 0 },
    commands: { pour: (game) => game.state.cups++ },
    ...fields,
  });
const cafe = define();

describe('shapes', () => {
  test('the board, the ghost, the queue and the hold draw every cell with its letter', () => {
    playing({ rules: { ...SHAPED, previews: 1 }, pieces: 'PPPP' });
    type('KeyC Space');
    expect(['.tk-piece', '.tk-ghost', '.tk-row', '.tk-next-piece', '.tk-hold-piece'].map(lettersIn)).toEqual(
      Array(5).fill('PBPPP'),
    );
    expect(screen.getByRole('img', { name: 'Hold: P' })).toBeInTheDocument();
  });

  test.each([
    <Tetromino key="Tetromino" type="P" rules={SHAPED} />,
    <NextPiece key="NextPiece" pieces="P" rules={SHAPED} />,
    <HoldPiece key="HoldPiece" piece="P" rules={SHAPED} />,
    <Diagram key="Diagram" pages={[{ board: ['PB..', 'PP..', 'P...'] }]} />,
  ])('$key draws one with no game', (element) => {
    render(element);
    expect(lettersIn('body')).toBe('PBPPP');
  });

  test('the editor paints the letters that it is given', () => {
    const onChange = vi.fn();
    render(<BoardEditor letters="PB" defaultValue={['....']} rows={1} onChange={onChange} />);
    for (const key of ['b', ' ']) fireEvent.keyDown($('.tk-board').closest('[tabindex]'), { key });
    expect(onChange).toHaveBeenLastCalledWith(['B...']);
  });

  test('five lines have their callout', () => {
    expect(render(<Callout lock={{ lines: 5 }} />).container).toHaveTextContent(/5 lines/);
  });

  test("renderCell is told a board cell's place", () => {
    render(
      <Tetris
        rules={SHAPED}
        board={['..B.......']}
        renderCell={({ type, x, y }) => x !== undefined && `${type} ${x} ${y}`}
      />,
    );
    expect($('.tk-row [data-piece]')).toHaveTextContent('B 2 19');
  });
});

describe('CommandButton', () => {
  const pour = (props) => <CommandButton name="pour" code="Digit1" children="Pour" {...props} />;
  const cupsOf = (store) => store.getState().custom.cups;

  test('runs its command by a click and by its key, once for a held key, and only in play', () => {
    const { store } = playing({ rules: cafe }, { panels: pour() });
    click('Pour');
    type('Digit1');
    fireEvent.keyDown(document.activeElement, { code: 'Digit1', repeat: true });
    type('KeyP Digit1');
    expect([cupsOf(store), $('.tk-command-button').disabled]).toEqual([2, true]);
    expect($('.tk-key-hints [data-action=command]')).toHaveTextContent('Pour1');
    expect(verifyReplay(store.getState().actions.getReplay(), { rules: cafe }).custom).toEqual({ cups: 2 });
  });

  test('leaves the game a key that it has', () => {
    const { store } = playing({ rules: cafe }, { panels: pour({ code: 'Space' }) });
    type('Space KeyP');
    expect([cupsOf(store), store.getState().stats.pieces, $('[data-action=command]')]).toEqual([0, 1, null]);
  });

  test('does nothing by its key while it is disabled, or once it has gone', () => {
    const { store, rerender } = playing({ rules: cafe }, { panels: pour({ disabled: true }) });
    type('Digit1');
    rerender(<Tetris store={store} autoStart autoFocus />);
    type('Digit1');
    expect(cupsOf(store)).toBe(0);
  });

  test('warns of a command that the rules lack', () => {
    playing({ rules: cafe }, { panels: pour({ name: 'spill' }) });
    expect(console.warn.mock.calls).toEqual([
      [expect.stringMatching(/command "spill": expected one of pour/)],
    ]);
    expect($('.tk-command-button')).toBeDisabled();
    console.warn.mockClear();
  });
});

describe('coded rules', () => {
  test('a hook that throws is reported, and pauses the game where it was', () => {
    const reportError = vi.fn();
    vi.stubGlobal('reportError', reportError);
    const { store } = playing({ rules: define({ onLock: () => JSON.parse('{') }) });
    type('Space');
    expect([statusOf(), store.getState().stats.pieces, reportError.mock.calls.length]).toEqual([
      'paused',
      0,
      1,
    ]);
  });

  test('a save waits for its own rules, and other pages leave it alone', () => {
    const open = (rules) => playing({ rules }, { persist: 'k' });
    const first = open(cafe);
    act(() => first.store.getState().actions.trigger('pour'));
    type('Space');
    first.unmount();
    for (const rules of [define({ id: 'cafe@2' }), 'guideline']) {
      const other = open(rules);
      expect(other.store.getState().stats.pieces).toBe(0);
      topOut();
      other.unmount();
    }
    expect(savesUnder('k')).toHaveLength(1);
    expect(open(cafe).store.getState()).toMatchObject({ custom: { cups: 1 }, stats: { pieces: 1 } });
  });

  test('the last screen has the score with what hooks added, and plays the replay', () => {
    const { store } = playing({ rules: define({ onStart: (game) => game.addScore(7000) }) });
    topOut();
    expect($('.tk-result')).toHaveTextContent(/7,\d{3}/);
    click('Watch replay');
    expect($('.tk-replay-player .tk-score')).toHaveTextContent(/7,\d{3}/);
    const replay = store.getState().actions.getReplay();
    expect(() => createGameStore({ replay })).toThrow(refusal('unknown-rules', /cafe@1/));
    expect(render(<ReplayPlayer replay={replay} />).container).toHaveTextContent(/rules/);
  });

  test('a match plays them at every seat', () => {
    vi.useFakeTimers();
    const rules = define({ onStart: (game) => game.addRow('BBBBBBBBB.') });
    render(<Versus rules={rules} players={['human', 'hard']} countdown={0} autoStart autoFocus />);
    advance(100);
    expect([0, 1].map((seat) => lettersIn(`[data-seat="${seat}"] .tk-row`))).toEqual(
      Array(2).fill('BBBBBBBBB'),
    );
  });
});
