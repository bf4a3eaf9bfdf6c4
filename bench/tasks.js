// The main thread's tasks in a minute of play on a slow machine, from the press that starts the game.
import { play } from './player.js';
import { report } from './report.js';
import { finish, rounds } from './tabs.js';
import { tasksDuring } from './trace.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOWDOWN = 4;

async function playMinute([{ page, devtools }]) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  let pieces;
  const traced = await tasksDuring(page, async () => (pieces = await play(page, 60_000)));
  const tasks = traced.map(({ wall }) => wall).sort((a, b) => a - b);
  return {
    pieces,
    longest: tasks.at(-1),
    over50: tasks.filter((task) => task > 50).length,
    under16: (100 * tasks.filter((task) => task < 16).length) / tasks.length,
  };
}

for (const [name, path] of [
  ['alone', 'ours.html'],
  ['against expert', 'versus.html'],
]) {
  const minutes = await rounds(ROUNDS, [path], playMinute);
  const figure = (key) => minutes.map((minute) => minute[key]);
  report(`${name}: pieces played`, figure('pieces'));
  report('  the longest task, ms', figure('longest'), 'at most 50');
  report('  tasks over 50 ms', figure('over50'), '0');
  report('  tasks under 16 ms, %', figure('under16'), 'at least 99');
}

console.log(`  Chromium ${await finish()}`);
