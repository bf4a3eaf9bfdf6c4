import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { createGameStore, Tetris } from '../../dist/esm/entries/index.js';
import { Versus } from '../../dist/esm/entries/versus.js';
import {
  NO_REPEAT,
  open,
  openGame,
  problems,
  resolve,
  soundHasLoaded,
  stateOf,
  statusOf,
  type,
} from './helpers.js';

/** Starts the game by a click, drops an O at the left wall, and checks where it is drawn. */
async function playsIn(page, scope = page) {
  await scope.locator('.tk-primary').click();
  await type(page, 'ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space');
  const [board, block] = await Promise.all(
    ['.tk-board', '.tk-row [data-piece=O]'].map((each) => scope.locator(each).first().boundingBox()),
  );
  expect(board.width).toBeGreaterThan(150);
  expect([block.x - board.x, block.width, block.height]).toEqual([0, board.width / 10, board.width / 10]);
}

/** A seed that deals an O first. */
const seed = Array.from({ length: 50 }, (_, each) => each).find(
  (each) => createGameStore({ seed: each }).getState().next[0] === 'O',
);

describe.each([
  ['Tetris', Tetris, { pieces: 'O' }],
  ['Versus', Versus, { seed, countdown: 0, players: ['human', 'easy'] }],
])('%s', (name, Game, props) => {
  const game = `h(kit.${name}, ${JSON.stringify(props)})`;

  test('works in a modal dialog, where Escape pauses instead of closing', async () => {
    const page = await open(`show(${game}); document.querySelector('dialog').showModal()`, {
      body: '<dialog><div id="app"></div></dialog>',
    });
    await playsIn(page);
    await type(page, 'Escape');
    expect([await statusOf(page), await page.isVisible('dialog')]).toEqual(['paused', true]);
  });

  test('works in a form, and neither submits it nor adds to it', async () => {
    const page = await open(`show(${game})`, {
      body: '<form onsubmit="window.sent = true; return false"><div id="app"></div><button>Send</button></form>',
    });
    await playsIn(page);
    await type(page, 'KeyP');
    await page.click('text=Settings');
    await page.focus('[type=checkbox]');
    await type(page, 'Enter');
    expect(await page.evaluate(() => [window.sent, [...new FormData(document.forms[0])]])).toEqual([
      undefined,
      [],
    ]);
  });

  test('works through a portal into an iframe, and pauses when the focus leaves it', async () => {
    const body = `<input><div id="app"></div><iframe width="600" height="500" srcdoc="<link rel=stylesheet href=/styles.css>"></iframe>`;
    const page = await open(`show(createPortal(${game}, frames[0].document.body))`, { body });
    await playsIn(page, page.frameLocator('iframe'));
    await page.click('input');
    await expect.poll(() => statusOf(page.frameLocator('iframe'))).toBe('paused');
  });

  test('works in a shadow root', async () => {
    const page = await open(
      async ([name, props]) => {
        const shadow = document.getElementById('app').attachShadow({ mode: 'open' });
        shadow.innerHTML = `<style>${await (await fetch('/styles.css')).text()}</style><div></div>`;
        createRoot(shadow.lastChild).render(h(kit[name], props));
      },
      { head: '', value: [name, props] },
    );
    await playsIn(page);
  });

  test.each([
    ['a right-to-left page', '<div dir="rtl" id="app"></div>'],
    [
      'a centring flex box',
      '<div style="display:flex;justify-content:center;align-items:center;height:90vh" id="app"></div>',
    ],
    ['a centring grid', '<div style="display:grid;place-items:center;min-height:90vh" id="app"></div>'],
  ])('works in %s', async (_, body) => playsIn(await open(`show(${game})`, { body })));

  test.each(['bootstrap/dist/css/bootstrap-reboot.css', 'tailwindcss/src/css/preflight.css'])(
    'looks the same under %s, loaded later',
    async (reset) => {
      const page = await open(`document.body.style.cssText = 'margin:0;font:16px/1 serif'; show(${game})`);
      const picture = async () =>
        (await page.screenshot({ clip: await page.locator('.tk-root').boundingBox() })).toString('base64');
      const before = await picture();
      await page.addStyleTag({ content: readFileSync(resolve(reset), 'utf8') });
      expect((await picture()) === before).toBe(true);
      await playsIn(page);
    },
  );

  test('hydrates and plays under a strict Content-Security-Policy', async () => {
    const page = await open(`hydrateRoot(document.getElementById('app'), ${game}); 0`, {
      body: `<div id="app">${renderToString(createElement(Game, props))}</div>`,
      headers: { 'content-security-policy': "default-src 'self'" },
      mode: 'development',
    });
    await playsIn(page);
  });

  test(`200 mounts leave no listener or timer`, async () => {
    const page = await open((name) => show(h(kit[name], { autoStart: true, persist: 'leak', sound: true })), {
      hasTouch: true,
      value: name,
    });
    await page.waitForLoadState('networkidle');
    const { listeners, timers, added } = await page.evaluate(
      ([name, props]) => {
        show(null);
        const [listeners, timers] = [new Set(), new Set()];
        let added = 0;
        const watch = (owner, name, note) => {
          const original = owner[name];
          owner[name] = function (...values) {
            const result = original.apply(this ?? window, values);
            note(values, result, this ?? window);
            return result;
          };
        };
        const isGlobal = (target) => !(target instanceof Element);
        watch(
          EventTarget.prototype,
          'addEventListener',
          ([, listener], _, target) => isGlobal(target) && (added++, listeners.add(listener)),
        );
        watch(EventTarget.prototype, 'removeEventListener', ([, listener]) => listeners.delete(listener));
        for (const kind of ['Timeout', 'Interval']) {
          watch(window, `set${kind}`, (_, id) => timers.add(id));
          watch(window, `clear${kind}`, ([id]) => timers.delete(id));
        }
        for (let mount = 0; mount < 200; mount++) {
          localStorage.clear();
          show(h(kit[name], { autoStart: true, autoFocus: true, persist: 'leak', sound: true, ...props }));
          show(null);
        }
        return { listeners: listeners.size, timers: timers.size, added };
      },
      [name, name === 'Tetris' ? { mode: 'sprint' } : props],
    );
    expect([listeners, timers, added > 1000]).toEqual([0, 0, true]);
  });
});

test('a board of another size gets its shape on hydrating under that policy', async () => {
  const page = await open(
    `hydrateRoot(document.getElementById('app'), h(kit.Tetris, { rules: { extends: 'guideline', width: 5 } })); 0`,
    {
      body: `<div id="app">${renderToString(createElement(Tetris, { rules: { extends: 'guideline', width: 5 } }))}</div>`,
      headers: { 'content-security-policy': "default-src 'self'" },
      mode: 'development',
    },
  );
  await expect
    .poll(() =>
      page
        .locator('.tk-board')
        .boundingBox()
        .then(({ width, height }) => height / width),
    )
    .toBe(4);
  expect(
    problems.splice(0).filter((text) => !/inline style|hydrated but some attributes/.test(text)),
  ).toEqual([]);
});

test('a missing stylesheet gets one warning', async () => {
  await open(() => show([1, 2].map((key) => h(kit.Tetris, { key }))), { head: '' });
  await expect.poll(() => problems).toEqual([expect.stringContaining("import 'tetromino-kit/styles.css'")]);
  problems.length = 0;
});

test('after a reload, a persisted game stands paused where it was', async () => {
  const script = () =>
    show(
      h(kit.Tetris, {
        store: (window.store = kit.createGameStore()),
        persist: 'reload',
        autoStart: true,
        autoFocus: true,
      }),
    );
  const page = await open(script);
  await expect.poll(() => statusOf(page)).toBe('playing');
  await type(page, 'Space KeyC');
  const { board, hold, score } = await stateOf(page);
  await page.reload();
  await page.evaluate(script);
  await expect.poll(() => stateOf(page)).toMatchObject({ status: 'paused', board, hold, score });
});

test('sound is silent until the player acts, and after muting', async () => {
  const page = await openGame(NO_REPEAT, { props: { sound: true } });
  await soundHasLoaded(page);
  await page.evaluate(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
    store.getState().actions.tick(2000);
  });
  const notes = () => page.evaluate(() => window.notes);
  expect(await notes()).toBe(0);
  await type(page, 'ArrowLeft');
  expect(await notes()).toBe(1);
  await page.click('[aria-label=Mute]');
  await type(page, 'ArrowLeft Space');
  expect(await notes()).toBe(1);
});
