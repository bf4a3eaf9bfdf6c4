import { createBot } from 'tetromino-kit/bot';
import { createGame, createMatch } from 'tetromino-kit/engine';
import { report, time } from './report.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const PIECES = 300;
/** Pieces a second and rows a minute. */
const TARGETS = { easy: [0.7, 6], medium: [1.1, 20], hard: [1.8, 55], expert: [2.7, 130] };

const sum = (values) => values.reduce((total, value) => total + value, 0);
const isPlaying = (game) => game.getState().status === 'playing';

/** A bot alone, at its own pace. Only its first three minutes count, as attacks grow after those. */
function playAlone(level, seed) {
  const game = createGame({ mode: 'versus', seed });
  const bot = createBot(game, { level });
  const tickTimes = [];
  let rows = 0;
  game.on('attack', (attack) => (rows += attack.rows));
  game.start();
  while (isPlaying(game) && game.getState().stats.pieces < PIECES && game.getState().ticks < 10_800)
    tickTimes.push(time(bot.tick));
  const { stats, ticks, outcome } = game.getState();
  return { rows, pieces: stats.pieces, seconds: ticks / 60, outcome, tickTimes };
}

function winnerOf(players, seed) {
  const match = createMatch({ seed });
  const bots = players.map((options, seat) => createBot(match.games[seat], options));
  match.start();
  while (isPlaying(match)) {
    for (const bot of bots) bot.act();
    match.tick();
  }
  return match.getState().winner;
}

function digsOut(seed) {
  const game = createGame({ mode: { type: 'dig', rows: 14 }, seed });
  game.start();
  createBot(game, { level: 'expert', piecesPerSecond: Infinity }).tick(3000);
  return (
    game.getState().board.filter((row) => row.includes('G')).length <= 4 &&
    game.getState().outcome !== 'toppedOut'
  );
}

const coldTicks = playAlone('expert', 0).tickTimes;
report('expert: the longest tick before its code is compiled, ms', [Math.max(...coldTicks)]);

for (const [level, [pace, attack]] of Object.entries(TARGETS)) {
  const games = SEEDS.map((seed) => playAlone(level, seed));
  const [rows, pieces, seconds] = ['rows', 'pieces', 'seconds'].map((name) =>
    sum(games.map((game) => game[name])),
  );
  report(`${level}: pieces a second`, [pieces / seconds], `${pace}, within a fifth`);
  report(`${level}: rows a minute`, [(60 * rows) / seconds], `${attack}, within a fifth`);
  report(
    `${level}: top-outs in 20 games`,
    [games.filter(({ outcome }) => outcome).length],
    level === 'expert' ? '0' : '',
  );
  if (level !== 'expert') continue;
  const ticks = games.flatMap(({ tickTimes }) => tickTimes).sort((a, b) => b - a);
  report('expert: rows a piece', [rows / pieces], 'at least 0.8');
  report(
    'expert: ms a piece',
    games.map((game) => sum(game.tickTimes) / game.pieces),
    'at most 20',
  );
  report('expert: a tick at the 99.9th percentile, ms', [ticks[Math.floor(ticks.length / 1000)]]);
  report('expert: the longest tick, ms', [ticks[0]], 'at most 4');
  report(`expert: ticks over 4 ms, of ${ticks.length}`, [ticks.filter((each) => each > 4).length], '0');
}

report('expert: games of 20 dug from 14 rows down to 4 or fewer', [SEEDS.filter(digsOut).length]);

const levels = Object.keys(TARGETS);
for (let index = 1; index < levels.length; index++) {
  const pair = [levels[index], levels[index - 1]];
  report(
    `${pair.join(' beats ')}, in 20 rounds`,
    [
      SEEDS.filter(
        (seed) =>
          winnerOf(
            pair.map((level) => ({ level })),
            seed,
          ) === 0,
      ).length,
    ],
    'at least 18',
  );
}

// No beginner was at hand. This stands in for one: slow, and never trying to attack.
const slowSurvivor = { piecesPerSecond: 0.5 };
report('a slow bot that only survives beats easy, in 20 rounds', [
  SEEDS.filter((seed) => winnerOf([slowSurvivor, { level: 'easy' }], seed) === 0).length,
]);
