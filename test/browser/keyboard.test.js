import { expect, test } from 'vitest';
import { columnOf, isFocused, open, openGame, stateOf, soundHasLoaded, statusOf, type } from './helpers.js';

const LONG_PAGE =
  '<input id="before"><div id="app"></div><input id="after"><div style="height:3000px"></div>';
const scrolled = (page) => page.waitForTimeout(250).then(() => page.evaluate(() => scrollY));

test("a running game leaves the host's input its keys", async () => {
  const page = await openGame({}, { body: LONG_PAGE, props: { autoFocus: false } });
  await page.focus('#before');
  await page.keyboard.type('Z x c p');
  expect(await page.inputValue('#before')).toBe('Z x c p');
  expect(await stateOf(page)).toMatchObject({ status: 'playing', hold: null, score: 0 });
});

test('two games are independent', async () => {
  const page = await open(() =>
    show([1, 2].map((key) => h(kit.Tetris, { key, autoStart: true, style: { height: 300 } }))),
  );
  await page.locator('.tk-board').nth(1).click();
  await type(page, 'Space KeyP');
  expect((await page.locator('.tk-score .tk-value').allTextContents()).map((score) => score > 0)).toEqual([
    false,
    true,
  ]);
  expect([await statusOf(page, 0), await statusOf(page, 1)]).toEqual(['playing', 'paused']);
});

test.each(['guideline', 'console'])('the page scrolls only while nobody plays %s', async (rules) => {
  const page = await openGame({ rules }, { body: LONG_PAGE });
  await type(page, 'ArrowDown Space PageDown End');
  expect(await scrolled(page)).toBe(0);
  await type(page, 'KeyP ArrowDown');
  expect(await scrolled(page)).toBeGreaterThan(0);
});

test('hammering Space past the end does not scroll the page', async () => {
  const page = await openGame({}, { body: LONG_PAGE });
  while ((await statusOf(page)) === 'playing') await type(page, 'Space');
  await type(page, 'Space');
  expect(await scrolled(page)).toBe(0);
});

test('keys go by position under a Russian layout and an input method', async () => {
  const page = await openGame({ pieces: 'TO' });
  const devtools = await page.context().newCDPSession(page);
  for (const [code, key] of [
    ['KeyC', 'С'],
    ['KeyP', 'Process'],
  ]) {
    for (const kind of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type: kind, code, key });
  }
  expect(await stateOf(page)).toMatchObject({ hold: 'T', status: 'paused' });
});

test('shortcuts pass, and the host still hears every key', async () => {
  const page = await openGame();
  await page.evaluate(() => {
    window.heard = [];
    addEventListener(
      'keydown',
      ({ code, defaultPrevented }) => code.startsWith('Key') && heard.push(`${code} ${defaultPrevented}`),
    );
  });
  await type(page, 'Control+KeyC Alt+KeyP KeyK KeyX');
  expect(await page.evaluate(() => heard)).toEqual(['KeyC false', 'KeyP false', 'KeyK false', 'KeyX true']);
  expect(await stateOf(page)).toMatchObject({ hold: null, status: 'playing' });
});

test('Tab leaves and pauses, and a key that was held does not stick', async () => {
  const page = await openGame(
    { pieces: 'O', handling: { das: 40 } },
    { body: LONG_PAGE, props: { sound: true } },
  );
  await page.keyboard.down('ArrowLeft');
  await type(page, 'Tab');
  expect([await page.evaluate(() => document.activeElement.id), await statusOf(page)]).toEqual([
    'after',
    'paused',
  ]);
  await page.click('text=Resume');
  await page.waitForTimeout(900);
  expect([await columnOf(page), await isFocused(page)]).toEqual([3, true]);
});

test('buttons and fields inside the game keep their own keys', async () => {
  const page = await open(() => {
    window.clicks = 0;
    window.store = kit.createGameStore();
    show(
      h(
        kit.GameRoot,
        { store, autoStart: true },
        h('input'),
        h('button', { onClick: () => window.clicks++ }, 'Own'),
      ),
    );
  });
  await page.focus('input');
  await page.keyboard.type('c p');
  await type(page, 'Tab Space Enter');
  expect([await page.inputValue('input'), await page.evaluate(() => clicks)]).toEqual(['c p', 2]);
  expect(await stateOf(page)).toMatchObject({ status: 'playing', hold: null, score: 0 });
});

test.each(['actions', 'paused'])(
  "a host's own button pauses and resumes on the first click, through %s",
  async (way) => {
    const page = await open(
      (way) => {
        window.store = kit.createGameStore();
        function Host() {
          const [held, setHeld] = React.useState(false);
          const { status, actions } = React.useSyncExternalStore(store.subscribe, store.getState);
          const onClick =
            way === 'paused' ? () => setHeld(!held) : actions[status === 'playing' ? 'pause' : 'resume'];
          return [
            h('button', { key: 1, id: 'host', onClick }, status),
            h(kit.Tetris, { key: 2, store, paused: held, autoStart: true, autoFocus: true }),
          ];
        }
        show(h(Host));
      },
      { value: way },
    );
    for (const delay of [0, 400]) {
      await page.click('#host', { delay });
      await page.waitForTimeout(50);
      expect(await statusOf(page)).toBe('paused');
      await page.click('#host', { delay });
      await page.waitForTimeout(50);
      expect([await statusOf(page), await isFocused(page)]).toEqual(['playing', true]);
    }
  },
);

test('a click elsewhere pauses', async () => {
  const page = await openGame({}, { body: LONG_PAGE });
  await page.click('#before');
  await expect.poll(() => statusOf(page)).toBe('paused');
});

test("goes on with the focus after a host's modal dialog", async () => {
  const page = await open(() => {
    function Host() {
      const [opened, setOpened] = React.useState(false);
      React.useEffect(() => document.querySelector('dialog')[opened ? 'showModal' : 'close'](), [opened]);
      return h(
        'div',
        null,
        h('button', { onClick: () => setOpened(true) }, 'Open'),
        h(kit.Tetris, { paused: opened, autoStart: true, autoFocus: true }),
        h('dialog', null, h('button', { onClick: () => setOpened(false) }, 'Close')),
      );
    }
    show(h(Host));
  });
  await page.click('text=Open');
  await page.click('text=Close');
  await expect.poll(async () => [await statusOf(page), await isFocused(page)]).toEqual(['playing', true]);
});

test('never loses the focus as overlays come and go, or to its own buttons', async () => {
  const page = await openGame({}, { props: { autoStart: false, autoFocus: false, sound: true } });
  expect(await isFocused(page)).toBe(false);
  await page.focus('.tk-primary');
  const steps = [
    [() => type(page, 'Space'), 'playing'],
    [() => page.click('[aria-label=Mute]'), 'playing'],
    [() => page.click('[aria-label=Pause]'), 'paused'],
    [() => page.click('text=Restart'), 'playing'],
    [() => page.evaluate(() => store.getState().actions.tick(1e6)), 'over'],
    [
      () => page.focus('.tk-primary').then(() => page.evaluate(() => store.getState().actions.restart())),
      'playing',
    ],
  ];
  for (const [step, status] of steps) {
    await step();
    expect([await statusOf(page), await isFocused(page)]).toEqual([status, true]);
  }
});

test('Space can be bound in Settings, and plays afterwards', async () => {
  const page = await openGame({ pieces: 'T' }, { props: { autoStart: false } });
  await page.click('text=Settings');
  await page.click('button[aria-label^="Hold:"]');
  await type(page, 'Space Escape Shift+Tab Enter Space');
  expect(await stateOf(page)).toMatchObject({ hold: 'T', score: 0 });
});

test.each(['Activity', 'Suspense'])(
  'a game that %s has hidden comes back paused, and the host is told',
  async (way) => {
    const page = await open(
      (way) => {
        window.store = kit.createGameStore({ pieces: 'O' });
        window.heard = [];
        const never = new Promise(() => {});
        const Loader = ({ hidden }) => (hidden ? React.use(never) : null);
        const game = h(kit.Tetris, {
          store,
          autoStart: true,
          onStatusChange: (status) => heard.push(status),
        });
        window.hide = (hidden) =>
          show(
            way === 'Activity'
              ? h(React.Activity, { mode: hidden ? 'hidden' : 'visible' }, game)
              : h(React.Suspense, { fallback: 'Loading' }, game, h(Loader, { hidden })),
          );
        window.hide(false);
      },
      { value: way },
    );
    await page.click('.tk-board');
    await page.evaluate(() => window.hide(true));
    await page.waitForTimeout(100);
    await page.evaluate(() => window.hide(false));
    await expect.poll(() => page.evaluate(() => heard)).toEqual(['playing', 'paused']);
    await page.evaluate(() => store.getState().actions.resume());
    await type(page, 'Space');
    expect((await stateOf(page)).board[19]).toBe('....OO....');
  },
);

test.each([
  ['just before a restart', 'over', 'restart'],
  ['in play', 'playing', 'tick'],
])('a game whose focused child unmounts %s does not play on with dead keys', async (_, status, action) => {
  const page = await open(
    (status) => {
      window.store = kit.createGameStore();
      window.render = (child) => show(h(kit.GameRoot, { store }, h(kit.Board), child));
      window.render(h('button', null, 'Again'));
      store.getState().actions.start();
      if (status === 'over') store.getState().actions.tick(1e6);
    },
    { value: status },
  );
  await page.focus('button');
  await page.evaluate((action) => (window.render(null), store.getState().actions[action]()), action);
  await expect.poll(() => statusOf(page)).toBe('paused');
  await page.evaluate(() => store.getState().actions.resume());
  expect([await statusOf(page), await isFocused(page)]).toEqual(['playing', true]);
});

test('leaving full screen pauses', async () => {
  const page = await openGame();
  await page.$eval('.tk-root', (root) => root.requestFullscreen());
  expect(await statusOf(page)).toBe('playing');
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => statusOf(page)).toBe('paused');
});

test('a sheet keeps the focus, and Escape only closes it', async () => {
  const body = '<dialog><div id="app"></div><button>After</button></dialog>';
  const page = await openGame({}, { body, props: { autoStart: false, sound: true } });
  await page.evaluate(() => document.querySelector('dialog').showModal());
  await page.click('.tk-primary');
  await type(page, 'KeyP');
  await page.click('text=Settings');
  await page.waitForSelector('.tk-sheet');
  for (const key of [...Array(25).fill('Tab'), ...Array(25).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    expect(await page.locator('.tk-sheet :focus').count()).toBe(1);
  }
  await page.focus('.tk-root');
  await type(page, 'Enter');
  await page.focus('.tk-root');
  await type(page, 'Escape');
  expect([
    await page.locator('.tk-sheet').count(),
    await statusOf(page),
    await page.isVisible('dialog'),
  ]).toEqual([0, 'paused', true]);
});

test('sound sleeps out of play, and comes back from an interruption', async () => {
  const page = await openGame({}, { props: { sound: true } });
  await page.evaluate(() => {
    const Original = AudioContext;
    window.AudioContext = function () {
      return (window.heard = new Original());
    };
  });
  await soundHasLoaded(page);
  const stateOfAudio = () => page.evaluate(() => heard.state);
  await type(page, 'KeyP');
  await expect.poll(stateOfAudio, { timeout: 10_000 }).toBe('suspended');
  // iOS refuses to resume while a call lasts. A rejection that is not handled fails the test.
  await page.evaluate(
    () => void (heard.resume = () => Promise.reject(new DOMException('', 'InvalidStateError'))),
  );
  await type(page, 'KeyP ArrowLeft');
  await page.evaluate(() => delete heard.resume);
  await type(page, 'ArrowLeft');
  await expect.poll(stateOfAudio).toBe('running');
});

test('sound starts for a gamepad player', async () => {
  const page = await openGame({}, { props: { sound: true, autoStart: false } });
  await soundHasLoaded(page);
  await page.evaluate(() => {
    window.calls = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.calls++;
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [0, 0], buttons: { 9: { pressed: true } } }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect.poll(() => page.evaluate(() => calls)).toBeGreaterThan(0);
});
