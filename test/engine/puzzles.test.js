import { expect, test } from 'vitest';
import { puzzles } from '../../stories/puzzles.ts';
import { started, tap } from './helpers.js';

const DOWN = 'softDrop '.repeat(20);
const SOLUTIONS = {
  tuck: [`${DOWN}left left`, DOWN.trim()],
  roof: ['hold left left left left', `rotateCw left left ${DOWN}rotateCw`],
  sweep: [DOWN.trim(), 'hold rotate180 right', DOWN.trim()],
};

function outcomeOf(name, moves) {
  const game = started(puzzles[name]);
  for (const taps of moves) {
    tap(game, `${taps} hardDrop`);
    game.tick(12);
  }
  return game.getState().outcome;
}

test.each(Object.keys(puzzles))('%s has its solution, and plain drops do not solve it', (name) => {
  expect(outcomeOf(name, SOLUTIONS[name])).toBe('completed');
  expect(outcomeOf(name, Array(4).fill('softDrop'))).toBe('outOfPieces');
});
