import { createBot } from 'tetromino-kit/bot';
import { createGame } from 'tetromino-kit/engine';
import { report, time } from './report.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

for (const [rules, lines] of Object.entries({ guideline: 1000, console: 500, winapi: 500, nes: 200 })) {
  const games = SEEDS.map((seed) => {
    const game = createGame({ rules, seed, mode: { type: 'marathon', lines } });
    game.start();
    const milliseconds = time(() =>
      createBot(game, { piecesPerSecond: Infinity }).tick(Number.MAX_SAFE_INTEGER),
    );
    return { milliseconds, ...game.getState() };
  });
  report(
    `${rules}: seeds of 20 that clear ${lines} lines`,
    [games.filter(({ outcome }) => outcome === 'completed').length],
    'at least 19',
  );
  report(
    `${rules}: ms a piece, all its choices and ticks`,
    games.map(({ milliseconds, stats }) => milliseconds / stats.pieces),
    'under 2',
  );
}
