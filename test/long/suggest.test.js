import { suggest } from 'tetromino-kit/bot';
import { createGame } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { createRandom, roll } from '../../src/engine/random.js';
import { started, tap } from '../engine/helpers.js';

/** Whether any play at all wins, found on the real engine. */
function canBeWon(game) {
  const seen = new Set();
  const ends = new Set();
  const places = [game];
  for (const at of places) {
    const { piece, canHold } = at.getState();
    const dropped = at.fork();
    tap(dropped, 'hardDrop');
    dropped.tick(12);
    const { outcome, board, hold } = dropped.getState();
    if (outcome === 'completed') return true;
    const end = `${board} ${hold} ${canHold}`;
    if (!outcome && !ends.has(end) && ends.add(end) && canBeWon(dropped)) return true;
    const key = `${piece.type} ${piece.cells} ${canHold}`;
    if (seen.has(key)) continue;
    seen.add(key);
    for (const move of ['left', 'right', 'rotateCw', 'rotateCcw', 'rotate180', 'softDrop', 'hold']) {
      const next = at.fork();
      tap(next, move);
      if (!next.getState().outcome) places.push(next);
    }
  }
  return false;
}

test('it says none just when no play on the real engine wins', async () => {
  const random = createRandom(1);
  const counts = { found: 0, none: 0 };
  for (let round = 0; round < 800; round++) {
    const rowOf = (hole) =>
      Array.from({ length: 4 }, (_, x) => (x === hole || roll(random, 5) < 2 ? '.' : 'G')).join('');
    const board = Array.from({ length: 1 + roll(random, 3) }, () => rowOf(roll(random, 4)));
    const goal = [{ lines: 2 }, { lines: 1, spin: true }, { lines: 2, spin: true }][round % 3];
    const pieces = round % 10 ? 'T' : `T${'IJLOSZ'[roll(random, 6)]}`;
    const rules = { extends: 'guideline', width: 4, height: round % 2 ? 5 : 8 };
    // With the piece not yet dealt, the first is placed by the flood fill too.
    const ready = createGame({ board, pieces, rules, mode: { type: 'puzzle', goal }, practice: true });
    const game = ready.fork();
    game.start();
    const expected = canBeWon(game) ? 'found' : 'none';
    const statuses = [
      (await suggest(game)).status,
      (await suggest(createGame({ board, pieces, rules, mode: { type: 'puzzle', goal } }))).status,
    ];
    expect({ board, pieces, goal, statuses }).toEqual({
      board,
      pieces,
      goal,
      statuses: [expected, expected],
    });
    counts[expected]++;
  }
  expect(Math.min(counts.found, counts.none)).toBeGreaterThan(30);
});

test('past its limit it does not know', async () => {
  expect(
    await suggest(started({ pieces: 'SZ'.repeat(30), mode: { type: 'puzzle', goal: 'perfectClear' } })),
  ).toEqual({ status: 'unknown' });
});
