import { openGame, PHONE, stateOf } from './helpers.js';

export const SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };
export const SLOW = { gravity: [100_000] };
export const rowOf = async (page) => (await stateOf(page)).piece.cells[0][1];

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events for a page. They carry their own times, so that a busy machine cannot turn a flick into a drag. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let clock = Date.now() / 1000;
  const touch = (type, touchPoints, milliseconds = 0) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (clock += milliseconds / 1000),
    });

  async function drag({ x, y }, dx, dy, milliseconds, { restBefore = 0, restAfter = 0, beforeLifting } = {}) {
    const at = (part) => [{ x: x + dx * part, y: y + dy * part }];
    await touch('touchStart', at(0), 500);
    clock += restBefore / 1000;
    for (let step = 1; step <= 10; step++) await touch('touchMove', at(step / 10), milliseconds / 10);
    await beforeLifting?.();
    await touch('touchEnd', [], restAfter);
  }
  return { touch, drag };
}

/** A game on a phone that was started by a tap. `swipe` is measured in cells from the middle of the board. */
export async function onPhone(options, { props, ...device } = PHONE) {
  const page = await openGame(options, {
    ...device,
    props: { autoStart: false, autoFocus: false, ...props },
  });
  await page.waitForSelector('.tk-touch-controls');
  await page.tap('.tk-primary');
  const { touch, drag } = await fingersOn(page);
  const middle = await centreOf(page, '.tk-board');
  const cell = (await page.locator('.tk-piece').boundingBox()).width;
  // The browser learns of the new touch-action with the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const swipe = (columns, rows, ...more) => drag(middle, columns * cell, rows * cell, ...more);
  return { page, touch, drag, swipe, middle };
}
