// Puzzles that are known to have a solution, as each is made by playing one.
import { createGame } from 'tetromino-kit/engine';

const LETTERS = 'IJLOSTZ';

function generatorOf(seed) {
  let state = seed * 7919 + 1;
  return (bound) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
}

const tap = (game, button) => (game.press(button), game.release(button));

/** The cells on which a piece comes to rest, for each turn and column, when it is dropped onto a board. */
function dropsOf(board, type) {
  const start = createGame({ board, pieces: type });
  start.start();
  return [0, 1, 2, 3].flatMap((turns) => {
    const game = start.fork();
    for (let turn = 0; turn < turns; turn++) tap(game, 'rotateCw');
    for (let step = 0; step < 5; step++) tap(game, 'left');
    return Array.from({ length: 9 }, () => [game.getState().ghost.cells, tap(game, 'right')][0]);
  });
}

const without = (board, cells) =>
  board.map((row, y) =>
    [...row].map((cell, x) => (cells.some((at) => `${at}` === `${x},${y}`) ? '.' : cell)).join(''),
  );

const OUTLINES = Object.fromEntries([...LETTERS].map((type) => [type, dropsOf([], type)]));

/** Lifts pieces off a board, each from where it could have been dropped. Returns the board that is left, and them. */
function carve(full, count, roll) {
  let board = [...Array(20 - full.length).fill('.'.repeat(10)), ...full];
  let pieces = '';
  for (let tries = 0; pieces.length < count; tries++) {
    if (tries > 3000) return carve(full, count, roll);
    const type = LETTERS[roll(7)];
    const lift = roll(full.length);
    const cells = OUTLINES[type][roll(36)].map(([x, y]) => [x, y - lift]);
    if (cells.some(([x, y]) => board[y][x] === '.')) continue;
    const rest = without(board, cells);
    const isOnTop = cells.every(([x, y]) => rest.slice(0, y).every((row) => row[x] === '.'));
    if (isOnTop && cells.some(([x, y]) => rest[y + 1]?.[x] !== '.')) [board, pieces] = [rest, type + pieces];
  }
  return board.includes('G'.repeat(10)) ? carve(full, count, roll) : { board, pieces };
}

/** Some neighbours change places, so that the solution needs the hold. */
function swapped(pieces, roll) {
  const letters = [...pieces];
  for (let index = 0; index < letters.length - 1; index += 2)
    if (roll(2)) [letters[index], letters[index + 1]] = [letters[index + 1], letters[index]];
  return letters.join('');
}

const SOLID = Array(4).fill('G'.repeat(10));

function slotAt(x, roll) {
  const cut = (from, length) => 'G'.repeat(from) + '.'.repeat(length) + 'G'.repeat(10 - from - length);
  const roof = roll(2) ? 'G'.repeat(x).padEnd(10, '.') : 'G'.repeat(9 - x).padStart(10, '.');
  return [roof, cut(x - 1, 3), cut(x, 1), ...Array(roll(3)).fill(cut(x, 1))];
}

/** The options of a puzzle of so many pieces: for `perfectClear`, four `lines`, or a `spin` that clears two. */
export function makePuzzle(kind, count, seed) {
  const roll = generatorOf(seed);
  const isSpin = kind === 'spin';
  const { board, pieces } = isSpin ? carveAroundSlot(count - 1, roll) : carve(SOLID, count, roll);
  const goal = { perfectClear: 'perfectClear', lines: { lines: 4 }, spin: { lines: 2, spin: true } }[kind];
  return { board, pieces: swapped(pieces + (isSpin ? 'T' : ''), roll), mode: { type: 'puzzle', goal } };
}

function carveAroundSlot(count, roll) {
  const full = slotAt(2 + roll(6), roll);
  return full.join('').replaceAll('.', '').length >= 4 * count + 8
    ? carve(full, count, roll)
    : carveAroundSlot(count, roll);
}
