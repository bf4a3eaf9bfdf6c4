// How often and how soon `suggest` finds the solution that a puzzle is known to have.
import { suggest } from 'tetromino-kit/bot';
import { createGame } from 'tetromino-kit/engine';
import { makePuzzle } from './puzzles.js';
import { report } from './report.js';

const SEEDS = Number(process.env.SEEDS ?? 100);

let longestGap = 0;
let lastTurn = performance.now();
const watch = setInterval(() => {
  longestGap = Math.max(longestGap, performance.now() - lastTurn);
  lastTurn = performance.now();
}, 1);

for (const kind of ['perfectClear', 'lines', 'spin']) {
  for (const count of [4, 7]) {
    const times = [];
    const statuses = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const game = createGame({ ...makePuzzle(kind, count, seed), practice: true });
      game.start();
      const start = (lastTurn = performance.now());
      statuses.push((await suggest(game)).status);
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    const solved = statuses.filter((status) => status === 'found').length;
    report(`${kind}, ${count} pieces: solved of ${SEEDS}`, [solved], `${SEEDS}`);
    report('  called hopeless', [statuses.filter((status) => status === 'none').length], '0');
    report('  ms', times);
  }
}
clearInterval(watch);
report('the longest that a search held the process, ms', [longestGap]);
