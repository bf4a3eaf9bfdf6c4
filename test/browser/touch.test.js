import { expect, test } from 'vitest';
import { columnOf, NO_REPEAT, openGame, PHONE, stateOf } from './helpers.js';
import { centreOf, onPhone, rowOf, SLOW } from './phone.js';

test.each([
  ['upright', PHONE],
  ['sideways', { ...PHONE, viewport: { width: 568, height: 320 } }],
])('plays by gestures, %s', async (_, device) => {
  const { page, swipe } = await onPhone({ pieces: 'TOI', rules: { extends: 'guideline', ...SLOW } }, device);
  await swipe(-2.3, 0.6, 300);
  expect([await columnOf(page), await rowOf(page)]).toEqual([1, -1]);
  await swipe(0, 0, 50);
  expect(await columnOf(page)).toBe(2);
  await swipe(0.5, 6.5, 900);
  expect(await stateOf(page)).toMatchObject({ score: 6, stats: { pieces: 0 } });
  await swipe(0, -7, 60);
  expect((await stateOf(page)).hold).toBe('T');
  await swipe(0, 7, 60);
  expect((await stateOf(page)).board[19]).toBe('....OO....');
  expect(await page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`])).toEqual([0, 1, '']);
});

test.each(['nes', 'console', 'winapi'])(
  'a quick drag moves every cell in %s, and a flick brings the piece down',
  async (name) => {
    const { page, swipe } = await onPhone({ pieces: 'OO', rules: { extends: name, ...SLOW } });
    const [column, cells] = [await columnOf(page), name === 'winapi' ? 4 : -4];
    await swipe(cells * 1.05, 0, 30);
    await expect.poll(() => columnOf(page)).toBe(column + cells);
    await swipe(0, 7, 60);
    await expect
      .poll(
        async () =>
          Math.max(...(await stateOf(page)).piece.cells.map(([, y]) => y)) > 15 ||
          (await stateOf(page)).stats.pieces > 0,
      )
      .toBe(true);
  },
);

test('a rest before a flick does not spoil it, and a rest after one calls it off', async () => {
  const { page, swipe } = await onPhone();
  await swipe(0, 7, 60, { restAfter: 300 });
  expect((await stateOf(page)).stats.pieces).toBe(0);
  await swipe(0, 7, 60, { restBefore: 500 });
  expect((await stateOf(page)).stats.pieces).toBe(1);
});

test('a flick that began on one piece does not drop the next', async () => {
  const { page, swipe } = await onPhone();
  await swipe(0, 7, 60, { beforeLifting: () => page.keyboard.press('Space') });
  expect((await stateOf(page)).stats.pieces).toBe(1);
});

test('the buttons are 44 px or more, and take two fingers at once', async () => {
  const { page, touch } = await onPhone({ pieces: 'O' });
  const boxes = await page.$$eval('.tk-pad button', (all) =>
    all.map((button) => button.getBoundingClientRect().toJSON()),
  );
  expect(boxes.map(({ width, height }) => Math.min(width, height) >= 44)).toEqual(Array(7).fill(true));
  await touch(
    'touchStart',
    [0, 2].map((id) => ({ id, x: boxes[id].x + 20, y: boxes[id].y + 20 })),
  );
  await expect.poll(async () => (await columnOf(page)) === 0 && (await stateOf(page)).score > 2).toBe(true);
  await touch('touchEnd', []);
  // Had either stayed down, the next piece would shift or score.
  const { score } = await page.evaluate(() => {
    const { press, release, tick } = store.getState().actions;
    press('hardDrop');
    release('hardDrop');
    const before = store.getState();
    tick(30);
    return { score: store.getState().score - before.score };
  });
  expect([score, (await columnOf(page)) > 2]).toEqual([0, true]);
});

test('a tap on a button acts once, and a tap on Start takes the focus', async () => {
  const page = await openGame(
    { ...NO_REPEAT, pieces: 'O' },
    { ...PHONE, props: { autoStart: false, autoFocus: false } },
  );
  await page.tap('.tk-primary');
  await page.tap('[data-button=left]');
  expect([
    await columnOf(page),
    await page.evaluate(() => document.activeElement.matches('.tk-root')),
  ]).toEqual([3, true]);
});

test('a game below a heading comes into view when it is started by touch', async () => {
  const page = await openGame(
    {},
    {
      ...PHONE,
      body: '<h1 style="height:150px">Title</h1><div id="app"></div>',
      props: { autoStart: false },
    },
  );
  await page.waitForLoadState('networkidle');
  await page.tap('.tk-primary');
  const { y, height } = await page.locator('.tk-root').boundingBox();
  expect([y >= 0, Math.round(y + height) <= PHONE.viewport.height]).toEqual([true, true]);
});

test('a mouse gets no touch controls, and a gamepad that connects later plays', async () => {
  const page = await openGame({ pieces: 'O' });
  expect(await page.locator('.tk-touch-controls').count()).toBe(0);
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [-1, 0], buttons: [] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect.poll(() => columnOf(page)).toBe(0);
});

test('a tap on a button works after a flick, and is not spent on stopping a fling', async () => {
  const { page, swipe, touch } = await onPhone();
  const pause = await centreOf(page, '[aria-label=Pause]');
  await swipe(0, 7, 40);
  await touch('touchStart', [pause], 300);
  await touch('touchEnd', [], 40);
  await expect.poll(() => stateOf(page)).toMatchObject({ status: 'paused', stats: { pieces: 1 } });
});

test('a box with no pads names the gestures until the first one, and a box with pads does not', async () => {
  const small = await openGame(
    {},
    { ...PHONE, viewport: { width: 320, height: 240 }, props: { autoStart: false, autoFocus: false } },
  );
  const hint = small.locator('.tk-gesture-hint');
  expect(await hint.isVisible()).toBe(false);
  await small.tap('.tk-primary');
  await hint.waitFor();
  const { x, y } = await centreOf(small, '.tk-gesture-hint');
  await small.touchscreen.tap(x, y);
  await hint.waitFor({ state: 'detached' });
  expect((await stateOf(small)).stats.pieces).toBe(0);

  const { page } = await onPhone();
  expect(await page.isVisible('.tk-gesture-hint')).toBe(false);
});
