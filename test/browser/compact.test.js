import { expect, test } from 'vitest';
import { open, statusOf } from './helpers.js';

const TOUCH = { hasTouch: true, isMobile: true };
const WIDTHS = [200, 240, 290, 320, 400, 470, 640];
const HEIGHTS = [120, 160, 200, 240, 310, 400, 490, 600];
const sizesFrom = (width, height) =>
  WIDTHS.filter((each) => each >= width).flatMap((w) =>
    HEIGHTS.filter((each) => each >= height).map((h) => [w, h]),
  );

/** In the page: tries the one game at each size, and lists what is wrong. */
function faultsAt(sizes) {
  const root = document.querySelector('.tk-root');
  const boxOf = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  return sizes.flatMap(([width, height]) => {
    Object.assign(root.style, { width: `${width}px`, height: `${height}px` });
    const frame = root.getBoundingClientRect();
    const isInside = (box) =>
      box.width > 0 &&
      box.left >= frame.left - 1 &&
      box.top >= frame.top - 1 &&
      box.right <= frame.right + 1 &&
      box.bottom <= frame.bottom + 1;
    const isOnTop = (selector) => {
      const { x, y, width, height } = boxOf(selector);
      return (
        isInside(boxOf(selector)) &&
        !!document.elementFromPoint(x + width / 2, y + height / 2)?.closest(selector)
      );
    };
    const board = boxOf('.tk-board');
    const room = boxOf('.tk-seat') ?? frame;
    const isPlaying = root.dataset.status === 'playing';
    const checks = {
      board: isInside(board) && (board.height >= (2 * height) / 3 - 1 || board.width > room.width / 2),
      score: isInside(boxOf('.tk-score .tk-value, .tk-wins .tk-value')),
      next: isInside(boxOf('.tk-next-piece .tk-tetromino')),
      button: isOnTop(isPlaying ? '.tk-toolbar .tk-button' : '.tk-primary'),
    };
    return Object.keys(checks).flatMap((name) =>
      checks[name] ? [] : `${name}, ${root.dataset.status} at ${width} × ${height}`,
    );
  });
}

/** The faults at these sizes in each status. */
async function faultsOf(page, sizes) {
  const faults = [];
  const steps = {
    ready: () => {},
    playing: () => window.actions.start(),
    paused: () => window.actions.pause(),
    over: () => {
      window.actions.resume();
      for (let left = 60; left > 0; left--) {
        for (const step of ['press', 'release']) window.actions[step]('hardDrop');
        window.actions.tick(400);
      }
    },
  };
  for (const [status, step] of Object.entries(steps)) {
    await page.evaluate(step);
    await expect.poll(() => statusOf(page)).toBe(status);
    faults.push(...(await page.evaluate(faultsAt, sizes)));
  }
  return faults;
}

const openPart = (name, props, device) =>
  open(
    ([name, { locale, ...props }]) => {
      function KeepActions() {
        window.actions = kit.useGameActions();
      }
      show(h(kit[name], { seed: 1, messages: locales[locale], ...props }, h(KeepActions)));
    },
    { value: [name, props], reducedMotion: 'reduce', ...device },
  );

test.each([
  ['keys', {}, {}],
  ['touch', {}, TOUCH],
  ['touch, every choice and German', { choices: true, locale: 'de', sound: true }, TOUCH],
  ['a sprint in Russian', { mode: 'sprint', locale: 'ru' }, {}],
  ['the console in Arabic', { rules: 'console', locale: 'ar' }, TOUCH],
  ['NES rules', { rules: 'nes' }, {}],
])(
  'from 200 × 120 up, with %s, the board is large and the main things are in view',
  async (_, props, device) => {
    expect(await faultsOf(await openPart('Tetris', props, device), sizesFrom(200, 120))).toEqual([]);
  },
);

test.each([
  ['keys', ['human', 'easy'], {}],
  ['touch', ['human', 'easy'], TOUCH],
])('so they are in Versus from 320 × 240 up, with %s', async (_, players, device) => {
  const page = await openPart('Versus', { players, wins: 1, countdown: 0 }, device);
  expect(await faultsOf(page, sizesFrom(320, 240))).toEqual([]);
});

test('one tap unfolds the rest of a small screen, and the next screen is folded again', async () => {
  const page = await openPart('Tetris', { choices: true, style: { width: 200, height: 120 } }, TOUCH);
  const isShown = (name) => page.getByRole('button', { name, exact: true }).isVisible();
  expect(await isShown('Settings')).toBe(false);
  await page.getByLabel('More').tap();
  await page.getByLabel('Mode').selectOption('Sprint');
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.getByLabel('Pause').tap();
  expect([await isShown('Resume'), await isShown('Restart')]).toEqual([true, false]);
  await page.waitForTimeout(700);
  await page.getByLabel('More').tap();
  expect([await isShown('Restart'), await isShown('Settings')]).toEqual([true, true]);
});

test.each([
  ['auto', 240, false],
  ['auto', 560, true],
  ['pads', 240, true],
  ['gestures', 560, false],
])('touchControls="%s" in a box %i high has pads: %s', async (touchControls, height, hasPads) => {
  const page = await openPart(
    'Tetris',
    { touchControls, autoStart: true, style: { width: 320, height } },
    TOUCH,
  );
  expect(await page.locator('[data-button=left]').isVisible()).toBe(hasPads);
});

test('a start card with every choice leaves the lowest five rows of the demo in view, and a takeover moves nothing', async () => {
  const page = await openPart('Tetris', { seed: undefined, demo: 'takeover', choices: true }, TOUCH);
  await page.locator('.tk-row [data-piece]').first().waitFor();
  const covered = await page.evaluate(
    (sizes) =>
      sizes.filter(([width, height]) => {
        Object.assign(document.querySelector('.tk-root').style, {
          width: `${width}px`,
          height: `${height}px`,
        });
        const [card, board] = ['.tk-card', '.tk-board'].map((part) =>
          document.querySelector(part).getBoundingClientRect(),
        );
        return card.right > board.left + board.width / 10 && card.bottom > board.bottom - board.height / 4;
      }),
    sizesFrom(200, 120),
  );
  expect(covered).toEqual([]);

  await page.evaluate(() =>
    Object.assign(document.querySelector('.tk-root').style, { width: '360px', height: '600px' }),
  );
  const look = async () => [
    await page.locator('.tk-board').boundingBox(),
    await page.locator('.tk-row').evaluateAll((rows) => rows.map((row) => row.innerHTML)),
  ];
  const watched = await look();
  await page.getByRole('button', { name: 'Start' }).tap();
  expect([await statusOf(page), await look()]).toEqual(['playing', watched]);
});

test('Arabic runs from right to left, over a board that is not mirrored', async () => {
  const page = await openPart('Tetris', { locale: 'ar', autoStart: true, autoFocus: true, pieces: 'O' });
  const pieceX = async () => (await page.locator('.tk-piece').boundingBox()).x;
  const before = await pieceX();
  await page.keyboard.press('ArrowLeft');
  expect(await pieceX()).toBeLessThan(before);
  await page.keyboard.press('KeyP');
  const directions = await page.evaluate(() =>
    ['.tk-card', '.tk-score', '.tk-key-hints [data-action]', '.tk-board'].map(
      (part) => getComputedStyle(document.querySelector(part)).direction,
    ),
  );
  expect(directions).toEqual(['rtl', 'rtl', 'rtl', 'ltr']);
});

test("the console's last screen gives its score once", async () => {
  const page = await openPart('Tetris', { rules: 'console', autoStart: true });
  await page.evaluate(() => window.actions.tick(1e6));
  const text = await page.locator('.tk-card').innerText();
  expect(text.match(/score/gi)).toHaveLength(1);
});
