// The main thread's tasks in a minute of play on a slow machine, from the press that starts the game.
import { play } from './player.js';
import { report } from './report.js';
import { finish, rounds } from './tabs.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SLOWDOWN = 4;

/** How long each task of the page's main thread took, shortest first. */
function tasksIn({ traceEvents }) {
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasksOf = ({ pid, tid }) =>
    traceEvents.filter(
      (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.dur,
    );
  const [busiest] = threads.map(tasksOf).sort((a, b) => b.length - a.length);
  return busiest.map(({ dur }) => dur / 1000).sort((a, b) => a - b);
}

async function playMinute([{ page, devtools }]) {
  const browser = page.context().browser();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline'],
  });
  const pieces = await play(page, 60_000);
  const tasks = tasksIn(JSON.parse(await browser.stopTracing()));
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
