import { resolve } from 'node:path';
import { chromium } from 'playwright';
import { build } from 'vite';
import { chromiumOptions } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';

const BLOCKS = 10;
const PRESSES_A_BLOCK = 40;
const IDLE_MS = 5000;
const KEYS = ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight'];

const outDir = resolve('node_modules/.cache/bench');
const input = ['ours', 'peer', 'blank', 'replay', 'diagrams'].map((name) =>
  resolve(`bench/pages/${name}.html`),
);
await build({
  configFile: false,
  logLevel: 'error',
  root: 'bench/pages',
  build: { outDir, emptyOutDir: true, rolldownOptions: { input } },
});
/** Started for the first tab, and again for the first after a `finish`. */
let server;
let browser;

/** Opens one of bench/pages in a process of its own. */
export async function open(path) {
  server ??= await serve(outDir);
  browser ??= await chromium.launch(chromiumOptions);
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
    press,
    cost,
    idle: () =>
      page
        .waitForTimeout(500)
        .then(async () => ((await cost(() => page.waitForTimeout(IDLE_MS))) * 1000) / IDLE_MS),
    heap: () => devtools.send('HeapProfiler.collectGarbage').then(() => metric('JSHeapUsedSize')),
  };
}

/**
 * The cost of one move in each tab. The tabs take turns in short blocks, so that a change in the
 * machine's speed falls on all of them alike. `prepare` runs before each block.
 */
export async function moveCosts(tabs, prepare) {
  const totals = tabs.map(() => 0);
  // The first block only warms up.
  for (let block = 0; block <= BLOCKS; block++) {
    for (const [index, tab] of tabs.entries()) {
      await prepare(tab);
      await tab.press(4);
      const cost = await tab.cost(() => tab.press(PRESSES_A_BLOCK));
      if (block) totals[index] += cost;
    }
  }
  return totals.map((total) => total / (BLOCKS * PRESSES_A_BLOCK));
}

/** Closes the browser and the server, and returns the browser's version. */
export async function finish() {
  const version = browser.version();
  await browser.close();
  server.close();
  server = browser = undefined;
  return version;
}
