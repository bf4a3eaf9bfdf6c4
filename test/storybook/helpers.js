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

/** Opens Storybook's canvas alone. Axe is left to the stories' own tests, as it takes longer than they do. */
export async function openCanvas(device) {
  const page = await open('iframe.html?globals=a11y.manual:!true', device);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
  return page;
}

/** Shows a story or a page in the canvas, and waits for it and its play function. */
export async function show(page, { id, type }) {
  await page.evaluate(
    ([storyId, viewMode]) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.once(viewMode === 'docs' ? 'docsRendered' : 'storyFinished', () => setTimeout(resolve));
        channel.emit('setCurrentStory', { storyId, viewMode });
      }),
    [id, type],
  );
  await page.waitForFunction(
    () => !document.querySelector('.sb-story .sb-loader, .sb-story [data-name]:empty'),
  );
}

/** Goes to a story as the browser's Forward button would. */
export const select = (page, { id }) =>
  page.evaluate((storyId) => {
    history.pushState({}, '', location.search.replace(/story\/[\w-]+/, `story/${storyId}`));
    dispatchEvent(new PopStateEvent('popstate'));
  }, id);

export const canvasOf = (page) => page.frameLocator('#storybook-preview-iframe');
