import type { GameOptions } from 'tetromino-kit';

/** Three puzzles. Their solutions are in test/engine/puzzles.test.js. */
export const puzzles = {
  tuck: {
    board: ['GGGG......', 'GG....GGGG', 'GG....GGGG'],
    pieces: 'OO',
    mode: { type: 'puzzle', goal: { lines: 2 } },
  },
  roof: {
    board: ['G...GGGGGG', 'GG.GGGGGGG'],
    pieces: 'TO',
    mode: { type: 'puzzle', goal: { lines: 2, spin: true } },
  },
  sweep: {
    board: ['GGG....GGG', 'GGG....GGG', 'GGG....GGG'],
    pieces: 'JTJI',
    mode: { type: 'puzzle', goal: 'perfectClear' },
  },
} satisfies Record<string, GameOptions>;
