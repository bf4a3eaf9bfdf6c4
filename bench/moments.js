// The moments that a player remembers, each beside a hard drop of react-tetris's.
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from './report.js';
import { finish, open } from './tabs.js';
import { tasksDuring } from './trace.js';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const ONLY = new RegExp(process.env.SCENES ?? '');

/** So many rows of mixed pieces, with the last column open. */
const stack = (rows) =>
  Array.from({ length: rows }, (_, y) => `${'IJLOSTZIJLOSTZIJ'.slice(y % 7, (y % 7) + 9)}.`);

// In a list of keys, a number is a wait in ms. The keys `before` lead up to the one that is traced.
const TO_THE_WELL = ['ArrowUp', ...Array(4).fill('ArrowRight')];
const FIRST_DROP = ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space', 400];
const FOUR_LINES = [...TO_THE_WELL, 'Space', 400];

const SOLO = [
  {
    name: 'a hard drop',
    targets: [1.5, 2.2],
    board: stack(8),
    pieces: 'IJLOSTZ',
    before: ['Enter', ...FIRST_DROP, 'ArrowRight'],
  },
  {
    name: 'four lines',
    targets: [2.2, 4],
    board: stack(8),
    pieces: 'OIJLSTZ',
    before: ['Enter', ...FIRST_DROP, ...TO_THE_WELL],
  },
  {
    name: 'four lines and a new level',
    targets: [2.2, 4],
    board: stack(16),
    pieces: 'IIIJLOSTZ',
    before: ['Enter', ...FOUR_LINES, ...FOUR_LINES, ...TO_THE_WELL],
  },
  {
    name: 'a top-out',
    targets: [4.5, 7],
    board: stack(18),
    pieces: 'OTIJLSZ',
    before: ['Enter', 'ArrowLeft', 'ArrowRight', 'Space', 400],
  },
];
const MATCH = [
  { name: 'the first round starts', board: [], pieces: 'IJLOSTZ', before: ['ArrowLeft'], key: 'Enter' },
  { name: 'garbage rises', board: stack(8), pieces: 'I', before: ['Enter', ...FOUR_LINES], key: 'KeyM' },
  {
    name: 'a round ends, and the next starts',
    board: stack(18),
    pieces: 'O',
    before: ['Enter', 'ArrowLeft', 'ArrowRight', 'Space', 400],
    ms: 3000,
  },
];
const SCENES = [
  ...['default', 'retro'].flatMap((theme) =>
    SOLO.map((scene) => ({ ...scene, theme, name: `${theme}: ${scene.name}` })),
  ),
  ...MATCH.map((scene) => ({ ...scene, isMatch: true, targets: [5], name: `Versus: ${scene.name}` })),
].filter(({ name }) => ONLY.test(name));

/** On a fresh page, the thread time of the longest task after a key, and of all of them. */
async function measure(path, { before, key = 'Space', ms = 900 }) {
  const { page, press } = await open(path);
  for (const step of before) await (typeof step === 'number' ? sleep(step) : press([step]));
  // The effects of those keys end.
  await sleep(1800);
  const tasks = await tasksDuring(page, () => page.keyboard.press(key).then(() => sleep(ms)));
  await page.close();
  const times = tasks.map(({ thread }) => thread);
  return [Math.max(...times), times.reduce((sum, time) => sum + time)];
}

const rounds = [];
while (rounds.length < ROUNDS) {
  const peer = await measure('peer.html?still', { before: [...FIRST_DROP, 'ArrowRight'] });
  const scenes = [];
  for (const scene of SCENES)
    scenes.push(await measure(`moments.html?scene=${encodeURIComponent(JSON.stringify(scene))}`, scene));
  rounds.push({ peer, scenes });
}

const FIGURES = ['longest task', 'total'];
FIGURES.forEach((figure, index) =>
  report(
    `react-tetris's hard drop, ${figure}, ms`,
    rounds.map(({ peer }) => peer[index]),
  ),
);
SCENES.forEach(({ name, targets }, scene) =>
  targets.forEach((target, index) =>
    report(
      `${name}, ${FIGURES[index]}`,
      rounds.map(({ peer, scenes }) => scenes[scene][index] / peer[index]),
      `at most ${target}`,
    ),
  ),
);

console.log(`  Chromium ${await finish()}`);
