import { rolldown } from 'rolldown';
import { createBot } from 'tetromino-kit/bot';
import { createGame, verifyReplay } from 'tetromino-kit/engine';
import { median, report, time } from './report.js';

const ROUNDS = 7;
const PIECES = 100_000;

// react-tetris loads only through a bundler.
const build = await rolldown({ input: 'node_modules/react-tetris/lib/models/Game.js' });
const [{ code }] = (await build.generate()).output;
const peer = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const pick = (count) => Math.floor(Math.random() * count);
const script = Array.from({ length: PIECES }, () => ({ turns: pick(4), shifts: pick(6), left: pick(2) }));

function playPeer() {
  let game = peer.init();
  for (const { turns, shifts, left } of script) {
    for (let turn = 0; turn < turns; turn++) game = peer.update(game, 'FLIP_CLOCKWISE');
    for (let shift = 0; shift < shifts; shift++) game = peer.update(game, left ? 'MOVE_LEFT' : 'MOVE_RIGHT');
    game = peer.update(game, 'HARD_DROP');
    if (game.state === 'LOST') game = peer.init();
  }
}

/** Both sides begin a new game on topping out, about every 20 pieces, and that is part of the time. */
function playOurs() {
  let game;
  let over = true;
  let cleared = false;
  const tap = (button) => (game.press(button), game.release(button));
  script.forEach(({ turns, shifts, left }, seed) => {
    if (over) {
      over = false;
      game = createGame({ seed });
      game.on('gameOver', () => (over = true));
      game.on('lineClear', () => (cleared = true));
      game.start();
    }
    for (let turn = 0; turn < turns; turn++) tap('rotateCw');
    for (let shift = 0; shift < shifts; shift++) tap(left ? 'left' : 'right');
    tap('hardDrop');
    if (cleared) game.tick(12);
    cleared = false;
  });
}

playPeer();
playOurs();
const rounds = Array.from({ length: ROUNDS }, () => [time(playPeer), time(playOurs)]);
report(
  'pieces a second',
  rounds.map(([, ours]) => (PIECES * 1000) / ours),
);
report(
  "pieces a second, times react-tetris's reducer",
  rounds.map(([theirs, ours]) => theirs / ours),
  'at least 10',
);

for (const mode of ['marathon', 'zen']) {
  const game = createGame({ seed: 1, mode });
  game.start();
  createBot(game, { piecesPerSecond: 2 }).tick(10 * 60 * 60);
  const replay = game.getReplay();
  const { ticks, tickRate, stats } = game.getState();
  const verify = () => median(Array.from({ length: 101 }, () => time(() => verifyReplay(replay, { mode }))));
  verify();
  const speeds = Array.from({ length: ROUNDS }, () => ((ticks / tickRate) * 1000) / verify());
  report(
    `verifyReplay, times real time (${mode}, ${stats.pieces} pieces, ${replay.length} B)`,
    speeds,
    'at least 500,000',
  );
}
