import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/serve.js';
import { install } from '../package/apps.js';
import { run } from '../package/run.js';
import { open, openCanvas, pages, PHONE, problems, select, show, stories } from './helpers.js';

const isCode = (text) => /^import |^\/\//.test(text);

/** What the Code panel shows for each story. */
async function readPanels() {
  const page = await open(
    `?path=/story/${stories.at(-1).id}&addonPanel=storybook/docs/panel&globals=a11y.manual:!true`,
  );
  const found = [];
  for (const story of stories) {
    await page.waitForFunction(() => window.__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished'));
    await select(page, story);
    await page.waitForFunction(
      (id) => window.__STORYBOOK_ADDONS_CHANNEL__.last('storyFinished')[0].storyId === id,
      story.id,
    );
    const read = () =>
      page.evaluate(() => document.querySelector('#storybook-panel-root pre')?.textContent ?? '');
    await expect.poll(read, { message: story.id }).toSatisfy(isCode);
    found.push([story.id, await read()]);
  }
  await page.close();
  return found;
}

/** What "Show code" shows on each page. */
async function readPages() {
  const page = await openCanvas();
  const found = [];
  for (const entry of pages.filter(({ tags }) => tags.includes('autodocs'))) {
    await show(page, entry);
    const count = stories.filter(({ title }) => title === entry.title).length;
    await page.$$eval('.docblock-code-toggle', (toggles) => toggles.forEach((toggle) => toggle.click()));
    const read = () => page.locator('.sb-anchor pre.prismjs').allTextContents();
    await expect.poll(async () => (await read()).filter(isCode).length, { message: entry.id }).toBe(count);
    found.push(...(await read()).map((code, index) => [`${entry.id}-${index}`, code]));
  }
  await page.close();
  return found;
}

/** The samples of the README and the home page that need nothing but the kit. */
const readFrontPages = () =>
  ['README.md', 'stories/Welcome.mdx'].flatMap((file, page) =>
    [...readFileSync(file, 'utf8').matchAll(/^```tsx\n(.*?)^```/gms)]
      .map(([, code], index) => [`front-${page}-${index}`, `import 'tetromino-kit/styles.css';\n${code}`])
      .filter(([, code]) => /export const \w+ = \(\) =>/.test(code)),
  );

const MAIN = `
import { createElement, StrictMode, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const modules = import.meta.glob<Record<string, ComponentType>>('./snippets/*.tsx', { eager: true });
const root = createRoot(document.getElementById('app')!);
Object.assign(window, {
  render(name: string) {
    const [Example] = Object.values(modules['./snippets/' + name + '.tsx']);
    flushSync(() => root.render(createElement(StrictMode, { key: name }, createElement(Example))));
  },
});`;

test('every snippet is app code: it compiles against the packed library, and renders on a phone', async () => {
  const [panels, shown] = [await readPanels(), await readPages()];
  const snippets = new Map([...shown, ...panels, ...readFrontPages()].map(([id, code]) => [code.trim(), id]));
  expect([panels.length, snippets.size > 80]).toEqual([stories.length, true]);

  const storybookClasses = [...readFileSync('.storybook/preview.css', 'utf8').matchAll(/^\.([\w-]+)/gm)].map(
    ([, name]) => name,
  );
  const foreign = new RegExp(
    `storybook|from '\\.|\\bargs\\b|getInitialState|className="(${storybookClasses.join('|')})"`,
  );
  const lacksStyles = (code) =>
    /<[A-Z]\w+[\s/]/.test(code) && !code.includes("import 'tetromino-kit/styles.css'");
  expect(
    [...snippets].filter(([code]) => foreign.test(code) || lacksStyles(code)).map(([, id]) => id),
  ).toEqual([]);

  const app = await install('examples/vite');
  mkdirSync(join(app, 'src/snippets'));
  for (const [code, id] of snippets) writeFileSync(join(app, `src/snippets/${id}.tsx`), code);
  writeFileSync(join(app, 'src/main.tsx'), `/// <reference types="vite/client" />${MAIN}`);
  // A development build, in which React and the kit warn.
  await run('npx tsc --skipLibCheck && NODE_ENV=development npx vite build --mode development', app);

  const server = await serve(join(app, 'dist'));
  onTestFinished(server.close);
  const page = await open(server.url, PHONE);
  const faults = [];
  for (const id of snippets.values()) {
    const { width, height, hasEmptyBoard } = await page.evaluate(async (name) => {
      window.render(name);
      await new Promise(requestAnimationFrame);
      return {
        width: document.documentElement.scrollWidth,
        height: document.getElementById('app').offsetHeight,
        hasEmptyBoard: [...document.querySelectorAll('.tk-board')].some((board) => !board.offsetHeight),
      };
    }, id);
    const found = [
      ...problems.splice(0),
      width > 320 && `is ${width} px wide`,
      (!height || hasEmptyBoard) && 'shows nothing',
    ];
    faults.push(...found.filter(Boolean).map((fault) => `${id} ${fault}`));
  }
  expect(faults).toEqual([]);
});
