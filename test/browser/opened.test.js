import { expect, test } from 'vitest';
import {
  countMutations,
  isFocused,
  NO_REPEAT,
  open,
  openGame,
  PHONE,
  problems,
  soundHasLoaded,
  statusOf,
  styleOf,
  type,
} from './helpers.js';

test('children of Tetris can be clicked in every status, and over a sheet', async () => {
  const page = await open(() => {
    window.clicks = 0;
    window.store = kit.createGameStore();
    show(
      h(
        kit.Tetris,
        { store, style: { height: 500 } },
        h('a', { id: 'mine', onClick: () => window.clicks++ }, 'Terms'),
      ),
    );
  });
  const call = (name, value) =>
    page.evaluate(([name, value]) => store.getState().actions[name](value), [name, value]);
  const steps = [
    () => {},
    () => call('start'),
    () => call('pause'),
    () => call('resume').then(() => call('tick', 1e6)),
    () => page.click('text=Settings'),
  ];
  for (const step of steps) {
    await step();
    await page.click('#mine', { timeout: 3000 });
  }
  expect(await page.evaluate(() => clicks)).toBe(steps.length);
});

test.each([{}, { height: 420 }])(
  'GameRoot, Stage and Menu look just like Tetris, with the style %j',
  async (style) => {
    const page = await open('');
    const picture = async (composed) => {
      await page.evaluate(
        ([composed, style]) => {
          const props = { seed: 1, style, choices: true };
          show(composed ? h(kit.GameRoot, props, h(kit.Stage), h(kit.Menu)) : h(kit.Tetris, props));
        },
        [composed, style],
      );
      return page.screenshot();
    };
    expect((await picture(true)).equals(await picture(false))).toBe(true);
  },
);

test('a logo on the blocks keeps the cells square and the ghost a ghost, and a move is two mutations', async () => {
  const page = await open(
    (options) => {
      const renderCell = () =>
        h('img', {
          alt: '',
          width: 200,
          height: 200,
          src: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>',
        });
      const style = {
        '--tk-cell-image': 'linear-gradient(red, red)',
        '--tk-cell-image-garbage': 'linear-gradient(blue, blue)',
      };
      show(
        h(kit.Tetris, {
          ...options,
          rules: { extends: 'guideline', gravity: [100_000] },
          board: ['G.........'],
          renderCell,
          style,
          autoStart: true,
          autoFocus: true,
        }),
      );
    },
    { value: NO_REPEAT },
  );
  const sizes = await page.$$eval('.tk-board .tk-cell, .tk-board img', (all) =>
    all.flatMap((each) => [each.offsetWidth, each.offsetHeight]),
  );
  expect(new Set(sizes).size).toBe(1);
  const images = await Promise.all(
    ['.tk-piece .tk-cell', '[data-piece=G]', '.tk-ghost .tk-cell'].map((each) =>
      styleOf(page, each, 'backgroundImage'),
    ),
  );
  expect(images).toEqual([
    expect.stringContaining('rgb(255, 0, 0)'),
    expect.stringContaining('rgb(0, 0, 255)'),
    'none',
  ]);
  expect(await styleOf(page, '.tk-ghost .tk-cell-content', 'opacity')).toBe('0.25');

  await countMutations(page);
  await type(page, 'ArrowLeft');
  expect(await page.evaluate(() => mutations)).toBe(2);
});

test('colorScheme="inherit" follows a class on the page, whatever the system prefers', async () => {
  const head = '<style>html.dark { color-scheme: dark }</style><link rel="stylesheet" href="/styles.css">';
  const page = await openGame({}, { head, colorScheme: 'dark', props: { colorScheme: 'inherit' } });
  const board = () => styleOf(page, '.tk-board', 'backgroundColor');
  expect(await board()).toBe('rgb(251, 252, 255)');
  await page.evaluate(() => document.documentElement.classList.add('dark'));
  expect(await board()).toBe('rgb(7, 8, 20)');
});

test('the choices can be made by keys alone, and the focus never leaves the game', async () => {
  const page = await openGame({}, { props: { autoStart: false, choices: true } });
  await type(page, 'Tab ArrowDown Enter');
  expect([await statusOf(page), await page.textContent('.tk-goal'), await isFocused(page)]).toEqual([
    'playing',
    'Lines left 40',
    true,
  ]);
  await type(page, 'KeyP Tab Tab Tab Enter');
  expect([await statusOf(page), await isFocused(page)]).toEqual(['ready', true]);
});

test('a double click on Restart loses no game', async () => {
  const page = await openGame({ mode: 'zen' }, { props: { choices: true } });
  await page.evaluate(() => store.getState().actions.tick(1000));
  await type(page, 'KeyP');
  await page.dblclick('text=Restart');
  expect([await statusOf(page), await page.isVisible('text=Give up this game?')]).toEqual(['paused', true]);
});

test.each(
  ['en', 'ru', 'zh'].flatMap((locale) => [
    [locale, 320, 568],
    [locale, 568, 320],
    [locale, 520, 360],
  ]),
)('every screen with choices is whole in %s on a phone of %i × %i', async (locale, width, height) => {
  const page = await open(
    (locale) => {
      document.body.style.margin = 0;
      window.store = kit.createGameStore();
      show(
        h(kit.Tetris, {
          store,
          choices: true,
          persist: 'phone',
          messages: locales[locale],
          style: { height: '100vh' },
        }),
      );
    },
    { ...PHONE, viewport: { width, height }, value: locale },
  );
  for (const calls of [[], ['start', 'pause'], ['resume', 'tick'], ['restart', 'tick']]) {
    await page.evaluate((names) => names.forEach((name) => store.getState().actions[name](1e6)), calls);
    expect(
      await page.$eval('.tk-overlay', (box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ]),
    ).toEqual([0, 0]);
    const spilling = await page.$$eval('.tk-card, .tk-screen, .tk-screen button', (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
    );
    expect(spilling).toEqual([]);
  }
});

test("sideways, an end screen's own text stands above its buttons, which share a row", async () => {
  const page = await open(
    () => {
      const store = kit.createGameStore({ mode: 'ultra' });
      const over = h(kit.EndScreen, null, 'Use code BEAN10.');
      show(h(kit.Tetris, { store, persist: 'sideways', screens: { over }, style: { height: '100vh' } }));
      store.getState().actions.start();
      store.getState().actions.tick(1e6);
    },
    { ...PHONE, viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' },
  );
  const [text, ...buttons] = await page.locator('.tk-end-screen').evaluate((screen) => {
    const range = new Range();
    range.selectNode([...screen.childNodes].find((node) => node instanceof Text));
    return [range, ...screen.querySelectorAll('button')].map((each) => each.getBoundingClientRect().toJSON());
  });
  expect(new Set(buttons.map(({ top }) => top)).size).toBe(1);
  expect(text.bottom).toBeLessThanOrEqual(buttons[0].top);
});

test.each([
  ['a click on Start brings the floor into view', {}, true],
  ['a game that starts by itself leaves the page where it is', { autoStart: true, autoFocus: true }, false],
])('%s', async (_, props, scrolls) => {
  const page = await open((value) => show(h(kit.Tetris, { ...value, style: { marginTop: 300 } })), {
    value: props,
  });
  if (scrolls) await page.click('.tk-primary');
  await expect.poll(() => statusOf(page)).toBe('playing');
  const { y, height } = await page.locator('.tk-board').boundingBox();
  expect([y + height <= 700, (await page.evaluate(() => scrollY)) > 0]).toEqual([scrolls, scrolls]);
});

/** Five seconds of silence. */
function wave() {
  const header = Buffer.from(
    '52494646649c000057415645666d74201000000001000100401f0000401f00000100080064617461409c0000',
    'hex',
  );
  return `data:audio/wav;base64,${Buffer.concat([header, Buffer.alloc(40_000, 128)]).toString('base64')}`;
}

async function openWithSound(sound) {
  const page = await openGame(NO_REPEAT, { props: { sound } });
  await soundHasLoaded(page);
  await page.evaluate(() => {
    window.heard = { files: 0, notes: 0 };
    const watch = (prototype, name, note) => {
      const original = prototype[name];
      prototype[name] = function (...values) {
        note(this);
        return original.apply(this, values);
      };
    };
    watch(
      AudioBufferSourceNode.prototype,
      'start',
      (source) => (heard.files++, source.addEventListener('ended', () => heard.files--)),
    );
    watch(OscillatorNode.prototype, 'start', () => heard.notes++);
    watch(HTMLMediaElement.prototype, 'play', (audio) => (window.music = audio));
  });
  return [page, () => page.evaluate(() => ({ ...heard, music: window.music?.paused === false }))];
}

test.each([
  ['a pause', (page) => type(page, 'KeyP')],
  ['mute', (page) => page.click('[aria-label=Mute]')],
  [
    'a hidden tab',
    (page) =>
      page.evaluate(() => {
        Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
        document.dispatchEvent(new Event('visibilitychange'));
      }),
  ],
])("a host's effects and music stop for %s", async (_, stop) => {
  const [page, listen] = await openWithSound({ effects: { move: wave() }, music: wave(), volume: 0.5 });
  await page.waitForTimeout(300);
  await type(page, 'ArrowLeft');
  expect([await listen(), await page.evaluate(() => window.music.volume)]).toEqual([
    { files: 1, notes: 0, music: true },
    0.5,
  ]);
  await page.evaluate(() => {
    const { close } = AudioContext.prototype;
    // A closed context ends its sources without an event.
    AudioContext.prototype.close = function () {
      heard.files = 0;
      return close.call(this);
    };
  });
  await stop(page);
  await expect.poll(listen, { timeout: 3000 }).toEqual({ files: 0, notes: 0, music: false });
});

test('files that fail to load leave the built-in sound, and break nothing', async () => {
  const [page, listen] = await openWithSound({ effects: { move: '/missing.mp3' }, music: '/missing.mp3' });
  await type(page, 'ArrowLeft KeyP KeyP ArrowLeft');
  expect([await listen(), await statusOf(page)]).toMatchObject([{ files: 0, notes: 2 }, 'playing']);
  expect(problems.splice(0).filter((text) => !/404/.test(text))).toEqual([]);
});

test('music comes back where it was as soon as the player unmutes', async () => {
  const [page, listen] = await openWithSound({ music: wave() });
  await type(page, 'ArrowLeft');
  await page.click('[aria-label=Mute]');
  await page.evaluate(() => (window.before = window.music));
  await page.click('[aria-label=Mute]');
  await expect.poll(listen).toMatchObject({ music: true });
  expect(await page.evaluate(() => window.before === window.music)).toBe(true);
});
