import { resolve } from 'node:path';
import { chromium } from 'playwright';
import { build } from 'vite';
import { chromiumOptions } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { report } from './report.js';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const PRESSES = 400;
const IDLE_MS = 5000;
const KEYS = ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight'];

const outDir = resolve('node_modules/.cache/bench');
const input = ['ours', 'peer', 'blank'].map((name) => resolve(`bench/pages/${name}.html`));
await build({
  configFile: false,
  logLevel: 'error',
  root: 'bench/pages',
  build: { outDir, emptyOutDir: true, rolldownOptions: { input } },
});
const server = await serve(outDir);
const browser = await chromium.launch(chromiumOptions);

async function open(path) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(server.url + path);
  await page.waitForTimeout(300);
  const metric = async (name) =>
    (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;

  /** The milliseconds of main-thread CPU time that pass during `work`. */
  async function cost(work) {
    const before = await metric('TaskDuration');
    await work();
    return ((await metric('TaskDuration')) - before) * 1000;
  }

  async function press(count) {
    for (let index = 0; index < count; index++) {
      await page.keyboard.press(KEYS[index % KEYS.length]);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  return {
    page,
    restart: () => page.evaluate(() => window.restart()),
    move: () => press(40).then(async () => (await cost(() => press(PRESSES))) / PRESSES),
    idle: () =>
      page
        .waitForTimeout(500)
        .then(async () => ((await cost(() => page.waitForTimeout(IDLE_MS))) * 1000) / IDLE_MS),
    heap: () => devtools.send('HeapProfiler.collectGarbage').then(() => metric('JSHeapUsedSize')),
  };
}

/** Opens one page at a time, so that no other game runs beside it. */
async function measure(path, work) {
  const tab = await open(path);
  const result = await work(tab);
  await tab.page.close();
  return result;
}

async function inPlay(tab) {
  await tab.restart();
  const move = await tab.move();
  await tab.restart();
  return { move, idle: await tab.idle() };
}

async function aging(tab) {
  const play = (minutes) => tab.page.evaluate((count) => window.playMinutes(count), minutes);
  await tab.restart();
  await play(0.5);
  const young = await tab.move();
  // The first hour is left out of the heap figure, as compiled code grows in it too.
  const hours = [];
  for (let hour = 0; hour < 2; hour++) {
    await play(60);
    hours.push({
      replay: await tab.page.evaluate(() => window.actions.getReplay().length),
      heap: await tab.heap(),
    });
  }
  return {
    young,
    old: await tab.move(),
    heap: hours[1].heap - hours[0].heap,
    replay: hours[1].replay - hours[0].replay,
  };
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push({
    blank: await measure('blank.html', inPlay),
    peer: await measure('peer.html', inPlay),
    ours: await measure('ours.html', inPlay),
    ten: await measure('ours.html?games=10', inPlay),
    ready: await measure('ours.html', (tab) => tab.idle()),
    aged: await measure('ours.html?mode=zen', aging),
  });
}
const version = browser.version();
await browser.close();
server.close();

const net = (page, kind) => rounds.map((round) => round[page][kind] - round.blank[kind]);
const ratio = (top, bottom) => top.map((value, round) => value / bottom[round]);

console.log(`  Chromium ${version}`);
report('a move, ms', net('ours', 'move'));
report("a move, times react-tetris's", ratio(net('ours', 'move'), net('peer', 'move')), 'at most 0.5');
report('a piece falling untouched, ms a second', net('ours', 'idle'));
report(
  "a piece falling untouched, times react-tetris's",
  ratio(net('ours', 'idle'), net('peer', 'idle')),
  'at most 1',
);
report(
  'ready, ms a second',
  rounds.map(({ ready, blank }) => ready - blank.idle),
  'nothing',
);
report('ten games falling, times one', ratio(net('ten', 'idle'), net('ours', 'idle')), 'at most 10');
report(
  'a move beside nine other games, times one alone',
  ratio(net('ten', 'move'), net('ours', 'move')),
  'at most 10',
);
report(
  'a move after two hours, times one in the first minute',
  rounds.map(({ aged, blank }) => (aged.old - blank.move) / (aged.young - blank.move)),
  '1',
);
report(
  'heap growth in the second hour, kB',
  rounds.map(({ aged }) => aged.heap / 1000),
);
report(
  'the replay of that hour, kB',
  rounds.map(({ aged }) => aged.replay / 1000),
);
