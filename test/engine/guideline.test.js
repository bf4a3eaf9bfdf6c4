import { describe, expect, test } from 'vitest';
import { cellsOf as cellsAt, offsetOf, ORIGIN } from '../../src/engine/core/grid.js';
import { tryRotate } from '../../src/engine/core/moves.js';
import { prepare } from '../../src/engine/inputs.js';
import { resolveOptions } from '../../src/engine/options/setup.js';
import cases from '../fixtures/guideline-cases.json';
import rotations from '../fixtures/srs-turns.json';
import {
  bottomOf,
  cellsOf,
  gather,
  hasPiece,
  leftOf,
  piecesLocked,
  sorted,
  started,
  tap,
  ticksUntilChange,
} from './helpers.js';

const toFloor = (game) => tap(game, Array(20).fill('softDrop').join(' '));

test.each(cases.map((each, index) => [index, each]))('plays case %i', (_, { locks, ...options }) => {
  const game = started(options);
  const events = gather(game, 'lock');
  for (const { taps, spin, lines, score, board } of locks) {
    tap(game, taps);
    if (!hasPiece(game)) ticksUntilChange(game, hasPiece);
    const state = game.getState();
    const stack = state.board.slice(20 - board.length);
    expect([events.at(-1).spin, state.lines, state.score, stack]).toEqual([spin, lines, score, board]);
    expect(state.board.slice(0, 20 - board.length).join('')).toMatch(/^\.*$/);
  }
});

/** Turns a piece that is put straight into a position, which play could not always reach. */
function turnAt({ board, piece, from, before }, quarters) {
  const game = prepare(resolveOptions({ rules: { extends: 'guideline', height: board.length }, board }));
  const kind = 'IJLOSTZ'.indexOf(piece);
  const shape = game.ruleSet.shapes[kind]['0R2L'.indexOf(from)];
  const position = ORIGIN + Math.min(...before.map(offsetOf)) - Math.min(...shape);
  Object.assign(game, { kind, rotation: '0R2L'.indexOf(from), shape, position });
  expect(sorted(cellsAt(shape, position))).toEqual(sorted(before));
  const kick = tryRotate(game, quarters);
  return kick < 0 ? null : sorted(cellsAt(game.shape, game.position));
}

test('makes every recorded quarter turn', () => {
  for (const each of rotations)
    expect(turnAt(each, each.turn === 'cw' ? 1 : 3)).toEqual(each.after && sorted(each.after));
});

test.each([
  [
    '0',
    [
      [4, 3],
      [3, 4],
      [4, 4],
      [5, 4],
    ],
    [
      [4, 5],
      [3, 4],
      [4, 4],
      [5, 4],
    ],
    [
      [0, 1],
      [1, 1],
      [-1, 1],
      [1, 0],
      [-1, 0],
    ],
  ],
  [
    '2',
    [
      [4, 5],
      [3, 4],
      [4, 4],
      [5, 4],
    ],
    [
      [4, 3],
      [3, 4],
      [4, 4],
      [5, 4],
    ],
    [
      [0, -1],
      [-1, -1],
      [1, -1],
      [-1, 0],
      [1, 0],
    ],
  ],
  [
    'R',
    [
      [5, 4],
      [4, 3],
      [4, 4],
      [4, 5],
    ],
    [
      [3, 4],
      [4, 3],
      [4, 4],
      [4, 5],
    ],
    [
      [1, 0],
      [1, 2],
      [1, 1],
      [0, 2],
      [0, 1],
    ],
  ],
  [
    'L',
    [
      [3, 4],
      [4, 3],
      [4, 4],
      [4, 5],
    ],
    [
      [5, 4],
      [4, 3],
      [4, 4],
      [4, 5],
    ],
    [
      [-1, 0],
      [-1, 2],
      [-1, 1],
      [0, 2],
      [0, 1],
    ],
  ],
])('a half turn from %s reaches each of its kicks', (from, before, turned, kicks) => {
  for (const [dx, up] of kicks) {
    const after = sorted(turned.map(([x, y]) => [x + dx, y - up]));
    const free = [...sorted(before), ...after];
    const board = [...Array(10).keys()].map((y) =>
      [...Array(10).keys()].map((x) => (free.includes(`${x},${y}`) ? '.' : 'G')).join(''),
    );
    expect(turnAt({ board, piece: 'T', from, before }, 2)).toEqual(after);
  }
});

test('spawns, falls one row at once, and shows a ghost and five pieces', () => {
  const state = started({ pieces: 'TIJLOS' }).getState();
  expect(sorted(state.piece.cells)).toEqual(
    sorted([
      [4, -1],
      [3, 0],
      [4, 0],
      [5, 0],
    ]),
  );
  expect(sorted(state.ghost.cells)).toEqual(
    sorted([
      [4, 18],
      [3, 19],
      [4, 19],
      [5, 19],
    ]),
  );
  expect(state.next).toEqual([...'IJLOS']);
});

describe('gravity', () => {
  test.each([...Array(19).keys()].map((index) => index + 1))('level %i follows the formula', (startLevel) => {
    const ticksPerRow = 60 * (0.8 - 0.007 * (startLevel - 1)) ** (startLevel - 1);
    const game = started({ rules: { extends: 'guideline', height: 40 }, startLevel });
    for (let tick = 1; tick / ticksPerRow < 39; tick++) {
      game.tick();
      expect(bottomOf(game), `tick ${tick}`).toBe(Math.floor(tick / ticksPerRow + 1e-9));
    }
  });

  test('is instant from level 20, after a spawn and after a shift', () => {
    const game = started({ startLevel: 20, pieces: 'O', board: ['....G.....', '....G.....'] });
    expect(bottomOf(game)).toBe(17);
    tap(game, 'right');
    expect(bottomOf(game)).toBe(19);
  });

  test('a held soft drop is 20 times as fast, and scores 1 a row', () => {
    const game = started();
    game.press('softDrop');
    game.tick(30);
    expect([bottomOf(game), game.getState().score]).toEqual([11, 11]);
  });
});

describe('key repeat', () => {
  test('waits das ticks, then arr', () => {
    const game = started({ pieces: 'O' });
    game.press('left');
    expect([0, 1, 2].map(() => ticksUntilChange(game, leftOf))).toEqual([10, 2, 2]);
  });

  test('with arr 0 goes straight to the wall', () => {
    const game = started({ pieces: 'O' });
    game.setHandling({ das: 4, arr: 0 });
    game.press('right');
    expect([ticksUntilChange(game, leftOf), leftOf(game)]).toEqual([4, 8]);
  });

  test('the later direction wins, and the other takes over on its release', () => {
    const game = started({ pieces: 'O' });
    game.press('left');
    game.press('right');
    game.tick(12);
    expect(leftOf(game)).toBe(6);
    game.release('right');
    expect([ticksUntilChange(game, leftOf), leftOf(game)]).toEqual([10, 5]);
  });
});

describe('locking', () => {
  test('takes 30 ticks on the ground', () => {
    const game = started({ startLevel: 15 });
    while (bottomOf(game) < 19) game.tick();
    expect(ticksUntilChange(game, piecesLocked)).toBe(30);
  });

  test.each([
    [14, 30],
    [15, 1],
  ])('after %i moves on the ground takes %i more', (moves, ticks) => {
    const game = started({ pieces: 'O' });
    toFloor(game);
    for (let move = 0; move < moves; move++) {
      game.tick(29);
      tap(game, ['left', 'rotateCw', 'right'][move % 3]);
    }
    expect([piecesLocked(game), ticksUntilChange(game, piecesLocked)]).toEqual([0, ticks]);
  });

  test('a blocked shift restarts nothing', () => {
    const game = started({ pieces: 'O' });
    tap(game, 'left left left left');
    toFloor(game);
    game.tick(20);
    tap(game, 'left');
    expect(ticksUntilChange(game, piecesLocked)).toBe(10);
  });

  test('a new lowest row restores the delay and the moves', () => {
    const game = started({ pieces: 'O', board: ['....G.....'] });
    toFloor(game);
    tap(game, `${'rotateCw '.repeat(14)}right softDrop ${'rotateCw '.repeat(13)}rotateCw`);
    expect(ticksUntilChange(game, piecesLocked)).toBe(30);
  });
});

describe('after a clear', () => {
  function cleared() {
    const game = started({ board: ['G.........', 'GGG....GGG'], pieces: 'ITLO' });
    tap(game, 'hardDrop');
    return game;
  }

  test('the row stands until the twelfth tick, and hardDrop is ignored', () => {
    const game = cleared();
    expect(game.getState()).toMatchObject({ piece: null, ghost: null, clearing: [19], lines: 1 });
    tap(game, 'hardDrop');
    expect(ticksUntilChange(game, hasPiece)).toBe(12);
    expect(game.getState()).toMatchObject({ clearing: [], stats: { pieces: 1 } });
  });

  test('a hold and a turn are kept for the new piece', () => {
    const game = cleared();
    tap(game, 'rotateCw hold');
    game.tick(12);
    expect(game.getState().hold).toBe('T');
    expect(sorted(cellsOf(game))).toEqual(
      sorted([
        [4, -1],
        [4, 0],
        [4, 1],
        [5, 1],
      ]),
    );
  });

  test('a held shift keeps charging', () => {
    const game = cleared();
    game.press('left');
    game.tick(14);
    expect(leftOf(game)).toBe(1);
  });
});

test('hold works once per lock, and the piece comes out afresh', () => {
  const game = started({ pieces: 'TIO' });
  const spawned = cellsOf(game);
  tap(game, 'left rotateCw hold hold');
  expect(game.getState()).toMatchObject({ hold: 'T', canHold: false, piece: { type: 'I' } });
  tap(game, 'hardDrop hold');
  expect(game.getState()).toMatchObject({ hold: 'O', piece: { type: 'T', cells: spawned } });
});

test('back-to-back fours score 1.5 times, with combo and 3200 for an empty board', () => {
  const game = started({ board: Array(8).fill('GGGGG.GGGG'), pieces: 'II' });
  const clears = gather(game, 'lineClear');
  for (const _ of 'II') {
    tap(game, 'rotateCw hardDrop');
    game.tick(12);
  }
  expect(clears).toMatchObject([
    { type: 'I', lines: 4, combo: 0, backToBack: false, perfectClear: false, points: 800 },
    { lines: 4, combo: 1, backToBack: true, perfectClear: true, points: 1200 + 50 + 3200 },
  ]);
  expect(game.getState().stats).toMatchObject({ pieces: 2, quads: 2, perfectClears: 1, maxCombo: 1 });
});

test('ends when all four cells lock above the top, or a new piece overlaps', () => {
  const lockOut = started({ board: Array(20).fill('GGGGGG....'), pieces: 'OI' });
  tap(lockOut, 'left left left left hardDrop');
  expect(lockOut.getState().outcome).toBe('toppedOut');

  const blockOut = started({ board: Array(19).fill('GGGGGG....'), pieces: 'OO' });
  tap(blockOut, 'hardDrop');
  expect(blockOut.getState()).toMatchObject({ outcome: 'toppedOut', piece: null });
});
