import { render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import * as kit from 'tetromino-kit';
import { createGame } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import { refusal } from '../engine/helpers.js';

const { stats, mode, goal } = createGame({ mode: 'sprint' }).getState();

/** For each part, the props with which it stands alone; null where it always needs a game. */
const ALONE = {
  Board: { board: ['TTT.'] },
  NextPiece: { pieces: 'TIO' },
  HoldPiece: { piece: 'T' },
  Score: { value: 0 },
  Level: { value: 3 },
  Lines: { value: 4 },
  Timer: { value: 5 },
  Goal: { value: { mode, goal } },
  Stats: { stats },
  Callout: { lock: { lines: 4 } },
  Overlay: { status: 'paused' },
  HighScores: { entries: [] },
  Pace: { value: 1.5 },
  Finesse: { value: 2 },
  Stage: null,
  Menu: null,
  StartScreen: null,
  PauseScreen: null,
  EndScreen: null,
  Settings: null,
  TouchControls: null,
  Toolbar: null,
  CommandButton: null,
};
/** These never need one. */
const FREE = {
  Tetromino: { type: 'T' },
  ReplayPlayer: { replay: createGame().getReplay() },
  Diagram: { pages: [{ board: ['TTT.'] }] },
  BoardEditor: {},
  KeyHints: {},
  Autoplay: {},
  GameRoot: {},
  Tetris: {},
};

test('covers every part', () => {
  const parts = Object.keys(kit).filter((name) => kit[name].render);
  expect(Object.keys({ ...ALONE, ...FREE }).sort()).toEqual(parts.sort());
});

describe.each(Object.keys({ ...ALONE, ...FREE }))('%s', (name) => {
  const Part = kit[name];
  const className = name === 'GameRoot' ? 'tk-root' : `tk${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  const inGame = (props) => (
    <kit.GameProvider store={kit.createGameStore()}>
      <Part {...FREE[name]} {...props} />
    </kit.GameProvider>
  );

  test('has its display name', () => expect(Part.displayName).toBe(name));

  test('has one outer element, which gets the ref, className, style, children and other props', () => {
    const ref = createRef();
    const { container } = render(
      inGame({
        ref,
        className: 'host',
        style: { margin: 3 },
        'data-testid': 'part',
        'aria-label': 'Mine',
        children: 'child',
      }),
    );
    const element = screen.getByTestId('part');
    expect([...container.childNodes]).toEqual([element]);
    expect(ref.current).toBe(element);
    expect(element).toHaveClass(className, 'host');
    expect(element).toHaveStyle({ margin: '3px' });
    expect(element).toHaveAttribute('aria-label', 'Mine');
    expect(element).toHaveTextContent('child');
  });

  test('renders on a server with no inline style, and hydrates with no warning', () => {
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(inGame());
    const served = container.querySelector(`.${className}`);
    // The two for teaching set their styles through the DOM too, which the browser tests check under a strict policy.
    if (!['ReplayPlayer', 'Diagram', 'BoardEditor'].includes(name))
      expect(container.innerHTML).not.toContain('style=');
    // jsdom has a `document`, so React 18 takes this server for a browser and warns of layout effects.
    console.error.mockClear();
    render(inGame(), { container, hydrate: true });
    expect(container.firstChild).toBe(served);
  });

  if (ALONE[name] !== null)
    test('works from props alone', () => {
      expect(render(<Part {...(ALONE[name] ?? FREE[name])} />).container.firstChild).toHaveClass(className);
    });

  if (name in ALONE)
    test('says which parent it needs', () => {
      expect(() => render(<Part />)).toThrow(
        refusal(
          'missing-provider',
          new RegExp(`${name.endsWith('Screen') ? 'use\\w+' : `<${name}>`}.*<GameRoot>`),
        ),
      );
      console.error.mockClear();
    });
});
