import type { Plural } from '../messages.js';

/** The words of `GameRoot`, `Board`, `NextPiece` and `Score`. */
export const coreText = {
  game: 'Tetris',
  board: 'Board, {width} wide and {height} high, stacked to row {count}',
  next: 'Next',
  score: 'Score',
  consoleScore: 'SCORE:',
  started: 'Game started',
  paused: 'Paused',
  resumed: 'Resumed',
  cleared: { one: '{count} line cleared', other: '{count} lines cleared' } as Plural,
  levelUp: 'Level {count}',
  newPiece: '{piece}, column {count}',
  finalScore: 'Score {count}',
  toppedOut: 'Game over',
  completed: 'You win!',
  timeUp: 'Time’s up',
  outOfPieces: 'Out of pieces',
};
