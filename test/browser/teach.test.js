import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Diagram } from '../../dist/esm/entries/index.js';
import { open, openGame, PHONE, problems, resolve, stateOf, statusOf, type } from './helpers.js';

const PAGES = [
  { board: ['G.........'], comment: 'Short.' },
  {
    board: ['GG........', 'GG........'],
    comment: 'A comment so long that it takes several lines under the board.',
  },
  { board: ['GGG.......'], marks: [{ cells: [[3, 0]], label: 'Here' }] },
];
const ROOF = {
  board: ['GGGGGG...G', 'GGGGGGG.GG'],
  pieces: 'TL',
  mode: { type: 'puzzle', goal: { lines: 2, spin: true } },
  practice: true,
};

const filledOn = (page) => page.locator('.tk-row [data-piece]').count();
const showDiagram = (props) => show(h(kit.Diagram, props));

/** Drags one finger through some points. */
async function drag(page, ...points) {
  const session = await page.context().newCDPSession(page);
  const send = (type, at) => session.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [at] : [] });
  for (const [index, point] of points.entries()) await send(index ? 'touchMove' : 'touchStart', point);
  await send('touchEnd');
}

async function cellCentre(page, x, y) {
  const box = await page.locator('.tk-row').nth(y).locator('.tk-cell').nth(x).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('a diagram keeps its size from page to page, turns by a swipe, and lets a scroll through', async () => {
  const page = await open(showDiagram, {
    ...PHONE,
    value: { pages: PAGES },
    body: '<div id="app" style="height:3000px"></div>',
  });
  const boxes = [];
  for (const count of [4, 3]) {
    boxes.push(await page.locator('.tk-diagram').boundingBox());
    await drag(page, { x: 200, y: 40 }, { x: 160, y: 42 }, { x: 100, y: 44 });
    await expect.poll(() => filledOn(page)).toBe(count);
  }
  expect(boxes).toEqual(Array(2).fill(await page.locator('.tk-diagram').boundingBox()));
  const [board, mark] = await Promise.all(
    ['.tk-board', '[data-mark]'].map((part) =>
      page.$eval(part, (each) => each.getBoundingClientRect().toJSON()),
    ),
  );
  expect(
    [(mark.x + mark.width / 2 - board.x) / 24, (board.bottom - mark.y - mark.height / 2) / 24].map((cells) =>
      cells.toFixed(1),
    ),
  ).toEqual(['3.5', '0.5']);
  await drag(page, { x: 100, y: 80 }, { x: 100, y: 40 }, { x: 100, y: 5 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.each([
  ['a phone', '', 304],
  ['a narrow parent', 'width:150px', 150],
  ['a flex item', 'display:flex', 304],
  ['a grid', 'display:grid', 304],
])('a wide diagram and editor shrink to fit %s', async (_, style, width) => {
  const page = await open(
    () => {
      const board = ['G'.repeat(19) + '.'];
      const pages = [{ board, comment: '#Q=[I](O)TSZJLIO;Words' }, { board }];
      const inConsole = h(kit.GameProvider, { theme: 'console' }, h(kit.Diagram, { pages }));
      show(h('section', null, h(kit.Diagram, { pages }), inConsole, h(kit.BoardEditor, { value: board })));
    },
    { ...PHONE, body: `<div id="app" style="${style}"></div>` },
  );
  const sizes = await page.$$eval('.tk-panel', (all) =>
    all.map((each) => [each.offsetWidth, each.scrollWidth]),
  );
  expect(sizes).toEqual(Array(3).fill([width, width]));
});

test('a quiz keeps its size as its queue runs out', async () => {
  const pages = ['#Q=[I](O)TSZJLIO', '#Q=[](O)', ''].map((comment) => ({ board: ['G.........'], comment }));
  const page = await open(showDiagram, { value: { pages } });
  const first = await page.locator('.tk-diagram').boundingBox();
  expect(first.width).toBeCloseTo(240 + 2 * 9.6, 0);
  for (let turns = 0; turns < 2; turns++) {
    await page.getByLabel('Next page').click();
    expect(await page.locator('.tk-diagram').boundingBox()).toEqual(first);
  }
});

test("a scroll from a replay's seek bar does not seek, a tap does, and a drag does before it ends", async () => {
  const page = await open(
    () => show(h(kit.ReplayPlayer, { replay: window.midGame().getState().actions.getReplay() })),
    { ...PHONE, viewport: { width: 320, height: 800 }, body: '<div id="app" style="height:3000px"></div>' },
  );
  const slider = page.getByRole('slider');
  const along = async (part, up = 0) => {
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + width * part, y: y + height / 2 - up };
  };
  await page.touchscreen.tap(...Object.values(await along(0.9)));
  await expect.poll(() => filledOn(page)).toBeGreaterThan(0);

  const session = await page.context().newCDPSession(page);
  for (const [index, part] of [0.9, 0.7, 0.4, 0.1, -0.02].entries()) {
    const type = index ? 'touchMove' : 'touchStart';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [await along(part)] });
  }
  await expect.poll(() => filledOn(page)).toBe(0);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await drag(page, ...(await Promise.all([0, 20, 50, 90].map((up) => along(0.8, up)))));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect([await slider.inputValue(), await filledOn(page)]).toEqual(['0', 0]);
});

test('after a click anywhere in the editor, Ctrl+Z undoes a stroke and not a text box', async () => {
  const page = await open(() => show(h('div', null, h('textarea'), h(kit.BoardEditor, { rows: 4 }))));
  await page.locator('textarea').pressSequentially('typed');
  for (const x of [0, 1]) await page.mouse.click(...Object.values(await cellCentre(page, x, 3)));
  await page.getByLabel('T', { exact: true }).click();
  await page.keyboard.press('Control+z');
  expect(await filledOn(page)).toBe(1);
  await page.locator('.tk-board-editor').click({ position: { x: 4, y: 40 } });
  await type(page, 'Control+z Control+z');
  expect([await filledOn(page), await page.locator('textarea').inputValue()]).toEqual([0, 'typed']);
});

test("a lesson's start screen shows the keys that hints call for", async () => {
  const page = await openGame(ROOF, { props: { hints: true, autoStart: false } });
  const shown = await page
    .locator('[data-action]:visible')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.action));
  expect(shown.join(' ')).toBe('left right softDrop hardDrop rotateCw rotateCcw rotate180 hold undo hint');
});

test('a diagram plays only while it is on screen and motion is allowed', async () => {
  const value = { pages: PAGES.map(({ board }) => ({ board })), autoPlay: true };
  const far = await open(showDiagram, {
    value,
    body: '<div style="height:2000px"></div><div id="app"></div>',
  });
  const still = await open(showDiagram, { value, reducedMotion: 'reduce' });
  await far.waitForTimeout(1500);
  expect([await filledOn(far), await filledOn(still), await still.getByRole('button').count()]).toEqual([
    1, 1, 2,
  ]);
  await far.locator('.tk-diagram').scrollIntoViewIfNeeded();
  await expect.poll(() => filledOn(far)).toBe(3);
});

test("a server's diagram has its size and one comment under a strict Content-Security-Policy", async () => {
  const page = await open(
    (pages) => void hydrateRoot(document.getElementById('app'), h(kit.Diagram, { pages })),
    {
      value: PAGES,
      body: `<div id="app">${renderToString(createElement(Diagram, { pages: PAGES }))}</div>`,
      headers: { 'content-security-policy': "style-src 'self'" },
      mode: 'development',
    },
  );
  await page.getByText('several lines').waitFor({ state: 'hidden' });
  expect((await page.locator('.tk-board').boundingBox()).height).toBe(72);
  // The browser names each style attribute that it has ignored.
  expect(
    problems.splice(0).filter((text) => !/Content Security Policy|hydrated but some attributes/.test(text)),
  ).toEqual([]);
});

test.each(['default', 'console'])(
  'in %s, the editor paints a quick stroke whole, erases, and undoes a stroke at once',
  async (theme) => {
    const page = await open(
      (theme) => show(h(kit.GameProvider, { theme }, h(kit.BoardEditor, { rows: 6 }))),
      { value: theme },
    );
    const stroke = async (from, to, button) => {
      await page.mouse.move(...Object.values(await cellCentre(page, ...from)));
      await page.mouse.down({ button });
      await page.mouse.move(...Object.values(await cellCentre(page, ...to)));
      await page.mouse.up({ button });
      return filledOn(page);
    };
    const counts = [
      await stroke([0, 5], [9, 5]),
      await stroke([2, 5], [4, 5]),
      await stroke([5, 4], [9, 5], 'right'),
    ];
    await page.keyboard.press('Control+z');
    counts.push(await filledOn(page));
    await page.getByText('Undo').click();
    expect([...counts, await filledOn(page)]).toEqual([10, 7, 4, 7, 10]);
  },
);

test('a finger paints and does not scroll, on a phone that the editor fits', async () => {
  const page = await open(() => show(h(kit.BoardEditor)), {
    ...PHONE,
    body: '<div id="app" style="height:3000px"></div>',
  });
  await drag(page, await cellCentre(page, 1, 12), await cellCentre(page, 1, 8), await cellCentre(page, 1, 3));
  await expect.poll(() => filledOn(page)).toBe(10);
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 320]);
});

test('a click on Undo keeps the keys, and U takes a hinted hold back', async () => {
  const page = await openGame(ROOF, { props: { hints: true } });
  await page.getByLabel('Undo').waitFor();
  await page.keyboard.press('Space');
  await page.getByLabel('Undo').click();
  await page.keyboard.press('h');
  await page.locator('.tk-notice').getByText('Hold first').waitFor();
  const [notice, piece] = await Promise.all(
    ['.tk-notice', '.tk-piece'].map((part) => page.locator(part).boundingBox()),
  );
  expect(notice.y).toBeGreaterThan(piece.y + 2 * piece.height);
  await type(page, 'c z ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight');
  await page.keyboard.press('u');
  expect([await statusOf(page), (await stateOf(page)).hold]).toEqual(['playing', null]);
});

test.each([
  [320, 568],
  [568, 320],
])('at %i × %i, Undo and Hint are within the game and clear of the pads', async (width, height) => {
  const page = await openGame(
    { practice: true },
    { ...PHONE, viewport: { width, height }, props: { hints: true, sound: true, style: { height } } },
  );
  await page.tap('[data-button=hardDrop]');
  await page.getByLabel('Undo').tap();
  await page.getByLabel('Hint', { exact: true }).tap();
  await page.locator('[data-mark]').waitFor();
  const covered = await page.$$eval(
    '.tk-toolbar button, .tk-practice-tools button',
    (buttons) =>
      buttons.filter((button) => {
        const { x, y, width, bottom } = button.getBoundingClientRect();
        return [y + 3, bottom - 3].some(
          (at) => !button.contains(document.elementFromPoint(x + width / 2, at)),
        );
      }).length,
  );
  expect([await filledOn(page), covered]).toEqual([0, 0]);
});

test.each(['default', 'console', 'winapi', 'lcd', 'retro', 'contrast'])(
  'the teaching parts pass axe in %s',
  async (theme) => {
    const page = await open(
      ([theme, pages]) => {
        const store = kit.createGameStore({ practice: true });
        const game = h(kit.Tetris, { store, hints: true, autoStart: true, panels: h(kit.Finesse) });
        show(
          h(
            kit.GameProvider,
            { theme },
            h(kit.Diagram, { pages, autoPlay: true }),
            h(kit.BoardEditor, { rows: 4 }),
            game,
          ),
        );
      },
      { value: [theme, PAGES] },
    );
    await page.getByLabel('Hint', { exact: true }).waitFor();
    await page.addScriptTag({ path: resolve('axe-core') });
    const violations = await page.evaluate(async () => (await axe.run('#app')).violations);
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  },
);
