// People are still pressing when a screen changes, and their fingers do not wait for a piece.
import { expect, test } from 'vitest';
import { columnOf, isFocused, NO_REPEAT, open, openGame, PHONE, stateOf, statusOf, type } from './helpers.js';
import { centreOf, fingersOn, onPhone, SLOW } from './phone.js';

const IN_LONG_PAGE = { ...PHONE, body: '<div id="app"></div><div style="height:3000px"></div>' };
const STILL = { ...NO_REPEAT, pieces: 'OOO', rules: { extends: 'guideline', ...SLOW } };
const viewOf = (page) => page.evaluate(() => [scrollY, visualViewport.scale]);
const act = (page, name, value) =>
  page.evaluate(([name, value]) => store.getState().actions[name](value), [name, value]);

/** Stops the page's time, so that a busy machine cannot let a hand rest. */
async function freeze(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
}

test('a flick as the game ends scrolls nothing, and one after a rest does', async () => {
  const { page, drag, middle } = await onPhone({}, IN_LONG_PAGE);
  await freeze(page);
  await act(page, 'tick', 1e6);
  await page.waitForTimeout(200);
  await drag(middle, 0, -150, 60);
  await page.waitForTimeout(300);
  expect(await viewOf(page)).toEqual([0, 1]);
  await page.clock.runFor(700);
  await drag(middle, 0, -150, 300);
  await expect.poll(async () => (await viewOf(page))[0]).toBeGreaterThan(50);
});

test('in a countdown, a drag does not scroll and two thumbs do not zoom', async () => {
  const { page, drag, touch, middle } = await onPhone(STILL, { ...IN_LONG_PAGE, props: { countdown: 60 } });
  await page.waitForTimeout(700);
  await drag(middle, 0, -150, 300);
  const apart = (gap) => [-1, 1].map((side, id) => ({ id, x: middle.x + side * gap, y: middle.y }));
  await touch('touchStart', apart(20), 500);
  for (let gap = 30; gap < 120; gap += 10) await touch('touchMove', apart(gap), 16);
  await touch('touchEnd', []);
  expect([await statusOf(page), await viewOf(page)]).toEqual(['ready', [0, 1]]);
});

test.each([
  ['tap', PHONE, (page, { x, y }) => page.touchscreen.tap(x, y)],
  [
    'click',
    {},
    (page, { x, y }, clickCount) =>
      page.mouse
        .move(x, y)
        .then(() => page.mouse.down({ clickCount }))
        .then(() => page.mouse.up({ clickCount })),
  ],
])('the second %s of a double one on Settings changes nothing in the sheet', async (_, device, press) => {
  const page = await openGame(
    {},
    { ...device, reducedMotion: 'reduce', props: { autoStart: false, persist: 'k' } },
  );
  // Whatever the layout, a setting then opens under the finger.
  await page.addStyleTag({
    content:
      '.tk-settings label:first-child { position: fixed; inset: -1000px; z-index: 1 } .tk-settings > [role=group] { display: none }',
  });
  const place = await centreOf(page, 'text=Settings');
  await freeze(page);
  await press(page, place, 1);
  await page.waitForSelector('.tk-settings');
  await press(page, place, 2);
  expect(await page.getByLabel('Sound').isChecked()).toBe(false);
  await page.clock.runFor(700);
  await press(page, place, 1);
  await expect.poll(() => page.getByLabel('Sound').isChecked()).toBe(true);
});

test('a flick that begins just after a piece locked by itself does not drop the next', async () => {
  const { page, swipe } = await onPhone({
    pieces: 'OOO',
    rules: { extends: 'guideline', gravity: [0], lockDelay: 6000 },
  });
  await freeze(page);
  await page.evaluate(() => {
    while (store.getState().stats.pieces === 0) store.getState().actions.tick();
  });
  await swipe(0, 7, 60, { beforeLifting: () => act(page, 'tick', 10) });
  expect((await stateOf(page)).stats.pieces).toBe(1);
  await swipe(0, 7, 60);
  expect((await stateOf(page)).stats.pieces).toBe(2);
});

test.each(['guideline', 'nes', 'console'])(
  'in %s, a drag that begins during a line clear moves the next piece',
  async (name) => {
    const { page, swipe } = await onPhone({
      pieces: 'OOO',
      board: ['GGGGGGGGGG'],
      rules: { extends: name, gravity: [60] },
    });
    const column = await columnOf(page);
    await freeze(page);
    await page.evaluate(() => {
      while (store.getState().clearing.length === 0) store.getState().actions.tick();
    });
    await swipe(-2.2, 0, 200);
    for (let tick = 0; tick < 50; tick++) await act(page, 'tick');
    expect(await columnOf(page)).toBe(column - 2);
  },
);

test('a resting thumb does not block the other', async () => {
  const { page, touch, middle } = await onPhone(STILL);
  const cell = (await page.locator('.tk-piece').boundingBox()).width;
  const resting = { id: 0, x: 10, y: middle.y };
  await touch('touchStart', [resting], 500);
  await touch('touchStart', [resting, { id: 1, ...middle }], 1000);
  await touch('touchMove', [resting, { id: 1, ...middle, x: middle.x + 3.2 * cell }], 100);
  await touch('touchEnd', [], 500);
  expect(await columnOf(page)).toBe(7);
});

test('the first sideways drag on a game that started by itself moves the piece', async () => {
  const page = await openGame(STILL, { ...IN_LONG_PAGE, props: { autoFocus: false } });
  await page.waitForSelector('.tk-pad');
  await page.waitForTimeout(200);
  const cell = (await page.locator('.tk-piece').boundingBox()).width;
  await (await fingersOn(page)).drag(await centreOf(page, '.tk-board'), -4.2 * cell, 0, 300);
  expect(await columnOf(page)).toBe(0);
});

test("after a click on a host's button among the panels, Space drops", async () => {
  const page = await open(() => {
    window.clicks = 0;
    window.store = kit.createGameStore();
    show(
      h(kit.Tetris, {
        store,
        autoStart: true,
        autoFocus: true,
        panels: h('button', { onClick: () => window.clicks++ }, 'Like'),
      }),
    );
  });
  await page.click('text=Like');
  await type(page, 'Space');
  expect([
    await page.evaluate(() => clicks),
    (await stateOf(page)).stats.pieces,
    await isFocused(page),
  ]).toEqual([1, 1, true]);
});

test.each([
  ['Back', (page) => page.click('text=Back')],
  ['Escape', (page) => type(page, 'Escape')],
])(
  'closing a sheet by %s gives the focus to its button, and the card makes no new entrance',
  async (_, close) => {
    const page = await openGame();
    await act(page, 'tick', 1e6);
    await page.click('text=Watch replay');
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    expect(await page.isVisible('.tk-card')).toBe(false);
    await close(page);
    expect(
      await page.$eval('.tk-overlay', (overlay) => [
        document.activeElement.textContent,
        overlay
          .getAnimations({ subtree: true })
          .filter((each) => each instanceof CSSAnimation && each.playState === 'running').length,
      ]),
    ).toEqual(['Watch replay', 0]);
    await type(page, 'Enter');
    expect([await statusOf(page), await page.isVisible('.tk-sheet')]).toEqual(['over', true]);
  },
);
