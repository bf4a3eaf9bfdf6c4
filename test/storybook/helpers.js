import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { chromiumOptions } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';

const entries = Object.values(JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries);
export const stories = entries.filter(({ type }) => type === 'story');
export const pages = entries.filter(({ type }) => type === 'docs');
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

let browser;
let server;
/** The warnings and errors of what is shown, without those of Storybook's own frame. Any that is left fails the test. */
export const problems = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([chromium.launch(chromiumOptions), serve('storybook-static')]);
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(problems.splice(0)).toEqual([]);
});
afterAll(() => (server.close(), browser.close()));

/** Opens a path of the built Storybook, or any other address. */
export async function open(path, device) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...device });
  page.on('console', (message) => {
    const isFrames = /\/sb-(manager|addons)\//.test(message.location().url);
    if (/warning|error/.test(message.type()) && !isFrames) problems.push(message.text());
  });
  page.on('pageerror', (error) => problems.push(error.message));
  // Without this, Storybook waits 100 ms for animations after each of thousands of renders.
  await page.addInitScript(() => delete Document.prototype.getAnimations);
  await page.goto(new URL(path, server.url).href);
  return page;
}

/** Opens Storybook's canvas alone. By default axe is off, as it takes longer than a story does. */
export async function openCanvas(device, query = '?globals=a11y.manual:!true') {
  const page = await open(`iframe.html${query}`, device);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
  return page;
}

/** The same, with axe run on each story. Animations jump to their end, as axe would judge a card that is fading in. */
export async function openCanvasWithAxe(device) {
  const page = await openCanvas(device, '');
  await page.addStyleTag({
    content:
      '*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important }',
  });
  return page;
}

/** Shows a story or a page in the canvas, and waits for it. Returns what its play function and axe have found. */
export async function show(page, { id, type }) {
  const { status, reporters = [] } = await page.evaluate(
    ([storyId, viewMode]) =>
      new Promise((resolve, reject) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        // A page that throws never reports that it has rendered.
        setTimeout(reject, 60_000, new Error(`${storyId} did not finish rendering`));
        if (viewMode === 'docs') channel.once('docsRendered', () => setTimeout(resolve, 0, {}));
        else channel.once('storyFinished', (result) => setTimeout(resolve, 0, result));
        channel.emit('setCurrentStory', { storyId, viewMode });
      }),
    [id, type],
  );
  await page.waitForFunction(
    () => !document.querySelector('.sb-story .sb-loader, .sb-story [data-name]:empty'),
  );
  const violations = reporters.flatMap(({ result }) => result?.violations ?? []);
  return [
    ...(status === 'error' ? ['fails'] : []),
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  ];
}

export const canvasOf = (page) => page.frameLocator('#storybook-preview-iframe');
