import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open, openGame, resolve, styleOf, type } from './helpers.js';

const THEMES = ['default', 'console', 'winapi', 'lcd', 'retro', 'contrast', 'none'];
/** What is wrong with the layout in each box, by the rules that Tetris promises. */
function findFaults([boxes, games]) {
  const faults = [];
  for (const [width, height] of boxes) {
    for (const { theme, locale, ...options } of games) {
      const store = kit.createGameStore(options);
      store.getState().actions.start();
      show(
        h(
          'div',
          { key: Math.random(), style: { width, height } },
          h(kit.Tetris, { store, theme, messages: locales[locale] }),
        ),
      );
      const box = (element) => element.getBoundingClientRect();
      const [root, board, cell] = ['.tk-root', '.tk-board', '.tk-cell'].map((each) =>
        box(document.querySelector(each)),
      );
      const parts = [...document.querySelectorAll('.tk-board, .tk-panel, .tk-button')];
      const hint = document.querySelector('.tk-gesture-hint');
      const outside = (part) =>
        part.left < root.left || part.right > root.right || part.top < root.top || part.bottom > root.bottom;
      const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const found = [
        (root.width !== width || (height && root.height !== height)) && 'does not fill its box',
        (Math.abs(cell.width - cell.height) > 0.05 || cell.width < 2) &&
          `has cells of ${cell.width} by ${cell.height}`,
        width === 240 && !height && board.width < 120 && !options.rules?.height && 'has a narrow board',
        ...parts.map(
          (part) =>
            (outside(box(part)) || (part.matches('.tk-panel') && part.scrollWidth > part.clientWidth + 1)) &&
            `overflows with ${part.className}`,
        ),
        parts.some((a) => parts.some((b) => a !== b && overlap(box(a), box(b)))) && 'overlaps',
        hint?.checkVisibility() &&
          (outside(box(hint)) ||
            parts.some((part) => !part.matches('.tk-board') && overlap(box(hint), box(part)))) &&
          'has its gesture hint off the board',
      ];
      faults.push(
        ...found
          .filter(Boolean)
          .map((fault) => `${width}x${height} ${theme ?? ''} ${JSON.stringify(options)} ${fault}`),
      );
    }
  }
  return faults;
}

const sized = (name, width, height, more) => ({ rules: { extends: name, width, height, ...more } });
const GAMES = [
  ...THEMES.map((theme) => ({ theme })),
  { rules: 'console' },
  { rules: 'winapi' },
  { rules: 'nes', mode: 'ultra', locale: 'ru' },
  { mode: { type: 'marathon', lines: 150 }, locale: 'zh' },
  { mode: { type: 'puzzle', goal: { lines: 2, spin: true } }, pieces: 'TT' },
  sized('guideline', 4, 4),
  sized('guideline', 4, 40),
  sized('guideline', 40, 4),
  sized('guideline', 40, 40),
  sized('winapi', 10, 20, { previews: 7, hold: true }),
];

test.each([
  [
    'a mouse',
    false,
    [
      [240],
      [320],
      [500],
      [768],
      [1280],
      [240, 320],
      [400, 400],
      [600, 300],
      [1280, 400],
      [768, 1024],
      [1920, 1080],
    ],
  ],
  ['touch', true, [[240], [320], [320, 568], [390, 844], [568, 320], [844, 390], [768, 1024], [1024, 768]]],
])('fits its container with square cells and no overflow, for %s', async (_, hasTouch, boxes) => {
  const page = await openGame({}, { hasTouch });
  if (hasTouch) await page.waitForSelector('.tk-pad');
  expect(await page.evaluate(findFaults, [boxes, GAMES])).toEqual([]);
});

test('fits as well in a browser without round(), intrinsic sizes or safe alignment', async () => {
  // To a browser, a name that it does not know yet is like one that will never exist.
  const css = readFileSync('dist/styles.css', 'utf8').replace(
    /round\(|contain-intrinsic|safe /g,
    'unknown-$&',
  );
  const page = await openGame({ pieces: 'O' }, { head: `<style>${css}</style>` });
  expect(await page.evaluate(findFaults, [[[240], [768], [600, 300]], GAMES])).toEqual([]);
  await page.evaluate(() => show(h('div', { style: { float: 'left' } }, h(kit.Tetris, { theme: 'lcd' }))));
  expect((await page.locator('.tk-board').boundingBox()).width).toBeGreaterThan(120);
  expect(await styleOf(page, '.tk-row .tk-cell', 'outlineStyle')).toBe('solid');
});

test.each([
  ['default', 320],
  ['default', 900],
  ['console', 320],
])('nothing shifts in a long game (%s, %i px)', async (theme, width) => {
  const page = await openGame({}, { viewport: { width, height: 700 }, props: { theme } });
  const measure = () =>
    page.$$eval('.tk-board, .tk-panel, .tk-toolbar', (all) =>
      all.map((each) => JSON.stringify(each.getBoundingClientRect())),
    );
  const before = await measure();
  await page.evaluate(() => createBot(store, { piecesPerSecond: Infinity }).tick(8000));
  expect(await page.evaluate(() => store.getState().score)).toBeGreaterThan(1_000_000);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  expect(await measure()).toEqual(before);
  expect(await page.$eval('.tk-score .tk-value', (value) => value.scrollWidth <= value.clientWidth)).toBe(
    true,
  );
});

test("winapi's cells are 30 px where there is room", async () => {
  const page = await openGame({ rules: 'winapi' }, { viewport: { width: 1280, height: 1000 } });
  expect(await page.locator('.tk-board').boundingBox()).toMatchObject({ width: 300, height: 600 });
});

test("console draws its program's letters, and = for a full row", async () => {
  const page = await open(() =>
    show(
      h(
        kit.GameProvider,
        { theme: 'console' },
        h(kit.Board, { board: ['ITOZSLJ', 'IIIIIII'], clearing: [1] }),
      ),
    ),
  );
  const letters = await page.$$eval('.tk-cell', (cells) =>
    cells.map((cell) => getComputedStyle(cell, '::before').content[1]).join(''),
  );
  expect(letters).toBe('ABCDEFG=======');
});

test.each([320, 375, 900])("console's walls and floor keep to the grid at %i px", async (width) => {
  const page = await openGame({ rules: 'console' }, { viewport: { width, height: 667 } });
  const sizes = await page.$eval('.tk-row', (row) => [
    getComputedStyle(row.firstChild).width,
    getComputedStyle(row, '::before').width,
    getComputedStyle(row, '::before').lineHeight,
  ]);
  expect(new Set(sizes).size).toBe(1);
});

test("an ancestor's variables and a host's single class win, even from an earlier stylesheet", async () => {
  const head =
    '<style>body { --tk-t: #010203; --tk-board: #040506 } .mine { background: #070809; width: 300px }</style><link rel="stylesheet" href="/styles.css">';
  const page = await openGame({ pieces: 'T' }, { head, props: { className: 'mine', theme: 'contrast' } });
  const found = [
    ['.tk-piece .tk-cell', 'backgroundColor'],
    ['.tk-board', 'backgroundColor'],
    ['.mine', 'backgroundColor'],
    ['.mine', 'width'],
  ];
  expect(await Promise.all(found.map((each) => styleOf(page, ...each)))).toEqual([
    'rgb(1, 2, 3)',
    'rgb(4, 5, 6)',
    'rgb(7, 8, 9)',
    '300px',
  ]);
});

test('every selector is tied to a tk- class, and nothing is !important', async () => {
  const page = await open('');
  const selectors = await page.evaluate(() => {
    const walk = (rules) =>
      [...rules].flatMap((rule) => rule.selectorText?.split(/, (?=:where)/) ?? walk(rule.cssRules ?? []));
    return walk(document.styleSheets[0].cssRules);
  });
  expect(selectors.length).toBeGreaterThan(100);
  expect(selectors.filter((selector) => !selector.startsWith(':where(.tk-'))).toEqual([]);
  expect(readFileSync('dist/styles.css', 'utf8')).not.toContain('!important');
});

test.each([...THEMES.map((theme) => ({ theme })), { colorScheme: 'dark' }])(
  'axe finds nothing in any status of %o',
  async (look) => {
    const page = await openGame(
      {},
      {
        body: '<main><h1>Game</h1><div id="app"></div></main>',
        props: {
          ...look,
          autoStart: false,
          sound: true,
          persist: 'axe',
          choices: { mode: true, rules: true },
        },
      },
    );
    await page.addScriptTag({ path: resolve('axe-core') });
    const steps = [
      () => {},
      () => type(page, 'Enter Space'),
      () => type(page, 'KeyP'),
      () => type(page, 'KeyP').then(() => page.evaluate(() => store.getState().actions.tick(1e6))),
      () => page.click('text=Settings').then(() => page.waitForSelector('.tk-settings')),
      () =>
        page
          .click('text=Back')
          .then(() => page.click('text=High scores'))
          .then(() => page.click('[aria-label="Watch 1"]')),
    ];
    for (const step of steps) {
      await step();
      const { violations } = await page.evaluate(() => axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  },
);

test.each(['none', 'active'])('the focus ring shows with forced colours %s', async (forcedColors) => {
  const page = await openGame({}, { forcedColors, props: { autoStart: false, autoFocus: false } });
  const before = await page.screenshot();
  await type(page, 'Tab');
  expect(before.equals(await page.screenshot())).toBe(false);
});

test('pieces keep their colour under forced colours, and nothing moves under reduced motion', async () => {
  const page = await openGame({ pieces: 'TT' }, { forcedColors: 'active' });
  expect(await styleOf(page, '.tk-piece .tk-cell', 'backgroundColor')).toBe('rgb(177, 92, 242)');
  await type(page, 'Space');
  expect(await styleOf(page, '.tk-lock', 'animationName')).toBe('tk-lock');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await styleOf(page, '.tk-lock', 'animationName')).toBe('none');
});
