import { expect, test } from 'vitest';
import { isFocused, open, statusOf } from './helpers.js';

async function openDemo(settings) {
  const page = await open(
    () => {
      window.calls = [];
      const note = (value) => calls.push(value);
      show(
        h(kit.Tetris, {
          demo: true,
          persist: 'demo',
          sound: true,
          onStart: note,
          onStatusChange: note,
          onLineClear: note,
        }),
      );
    },
    { body: '<div id="app"></div><div style="height:3000px"></div>', ...settings },
  );
  await page.waitForSelector('text=Pause demo');
  return page;
}

async function isMoving(page) {
  await page.waitForTimeout(200);
  const before = await page.innerHTML('.tk-board');
  await page.waitForTimeout(1200);
  return before !== (await page.innerHTML('.tk-board'));
}

test('plays itself with no callback, storage or focus, until someone starts', async () => {
  const page = await openDemo();
  await page.waitForSelector('.tk-row [data-piece]');
  expect(await page.evaluate(() => [calls, localStorage.length])).toEqual([[], 0]);
  expect([await statusOf(page), await isFocused(page), await page.textContent('[role=status]')]).toEqual([
    'ready',
    false,
    '',
  ]);
  await page.click('.tk-primary');
  expect([
    await page.locator('.tk-row [data-piece]').count(),
    await page.textContent('.tk-score .tk-value'),
  ]).toEqual([0, '0']);
});

test.each([
  ['off screen', (page, on) => page.evaluate((y) => scrollTo(0, y), on ? 2000 : 0)],
  [
    'under reduced motion',
    (page, on) => page.emulateMedia({ reducedMotion: on ? 'reduce' : 'no-preference' }),
  ],
  ['when paused', (page, on) => page.click(on ? 'text=Pause demo' : 'text=Play demo')],
  [
    'in a hidden tab',
    (page, on) =>
      page.evaluate(
        (value) => {
          Object.defineProperty(document, 'visibilityState', { value, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        },
        on ? 'hidden' : 'visible',
      ),
  ],
])('stops %s, and goes on afterwards', async (_, set) => {
  const page = await openDemo();
  await set(page, true);
  expect(await isMoving(page)).toBe(false);
  await set(page, false);
  expect(await isMoving(page)).toBe(true);
});
