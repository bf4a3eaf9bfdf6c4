import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/chromium.js';

const required = (path, what) => path ?? expect.fail(`This test needs ${what} on PATH: see CONTRIBUTING.md.`);

async function firefox() {
  const executablePath = required(findProgram('firefox-esr', 'firefox'), 'Firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(inject('url'));
  return {
    run: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit() {
  const port = await freePort();
  const program = required(findProgram('WebKitWebDriver'), 'WebKitWebDriver');
  const driver = spawn('xvfb-run', ['-a', program, `--port=${port}`], { detached: true, stdio: 'ignore' });
  onTestFinished(() => process.kill(-driver.pid));
  async function post(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await expect
    .poll(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok), { timeout: 30_000 })
    .toBe(true);
  const { sessionId } = await post('', { capabilities: {} });
  const send = (path, body) => post(`/${sessionId}${path}`, body);
  await send('/url', { url: inject('url') });
  const KEYS = { ArrowLeft: '\ue012', Enter: '\ue006' };
  return {
    run: (script) => send('/execute/sync', { script: `return ${script}`, args: [] }),
    click: async (value) =>
      send(`/element/${Object.values(await send('/element', { using: 'css selector', value }))[0]}/click`),
    press: (key) =>
      send('/actions', {
        actions: [
          {
            type: 'key',
            id: 'keys',
            actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
          },
        ],
      }),
  };
}

test.each([firefox, webkit].map((start) => [start.name, start]))(
  'a short game passes in %s',
  async (_, start) => {
    const { run, click, press } = await start();
    await run(
      `show(h(kit.Tetris, { seed: 7, pieces: 'I', board: ['GG....GGGG'], handling: { das: 60 }, onGameOver: (result) => (window.result = result) }))`,
    );
    const text = (selector) => run(`document.querySelector('${selector}').textContent`);
    await click('.tk-primary');
    for (const key of ['ArrowLeft', ' ']) await press(key);
    await expect.poll(() => text('.tk-lines .tk-value')).toBe('1');

    const { width, height } = await run(
      `document.querySelector('.tk-row .tk-cell').getBoundingClientRect().toJSON()`,
    );
    expect([width === height, width > 10]).toEqual([true, true]);
    for (const [key, heard] of [
      ['p', 'Paused'],
      ['Enter', 'Resumed'],
    ]) {
      await press(key);
      await expect.poll(() => text('.tk-announcer')).toBe(heard);
    }
    while (!(await run('window.result'))) await press(' ');

    const { replay, score } = await run('window.result');
    const { verifyReplay } = await import('tetromino-kit/engine');
    expect(verifyReplay(replay, { pieces: 'I', board: ['GG....GGGG'] }).score).toBe(score);
  },
);
