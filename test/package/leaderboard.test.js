import { beforeAll, expect, test } from 'vitest';
import { install, playByKeys, start, visit } from './apps.js';
import { run } from './run.js';

let app;
beforeAll(async () => {
  app = await install('examples/leaderboard');
  await run('npm run build', app);
});

/** The example on a database of its own, open in a browser that logs the requests which fail. */
async function openExample(name, command = 'node start.js') {
  const DATABASE = `${name}.db`;
  let server = await start(command, app, { DATABASE });
  const page = await visit(server.url, { noisy: true, viewport: { width: 700, height: 700 } });
  await page.getByText('No scores yet').waitFor();
  await page.getByText('cannot be ranked').waitFor({ state: 'hidden' });
  return {
    page,
    signal: (signal) => server.signal(signal),
    restart: async () => (server = await start(command, app, { DATABASE, PORT: new URL(server.url).port })),
    async send(player) {
      await page.getByLabel('Your name').fill(player);
      await page.keyboard.press('Enter');
    },
    rows: () => page.locator('main > .tk-high-scores .tk-name').allTextContents(),
    /** Waits for words inside the game, where the player is looking. */
    sees: (text) => page.locator('.tk-card').getByText(text).waitFor(),
  };
}

async function playAgain(page) {
  await page.getByRole('button', { name: 'Play again' }).click();
  while (!(await page.getByText('Play again').isVisible())) await page.keyboard.press('Space');
}

test("its server's own tests pass", async () => {
  expect(await run('npm test', app)).toMatch(/Tests +\d+ passed/);
});

test('it asks for a name, loses nothing to an empty one, ranks the game and shows its replay', async () => {
  const { page, send, sees, rows } = await openExample('plain', 'npm start');
  const score = await playByKeys(page);
  await send(' ');
  await send('<b>AAA</b>');
  await sees('you are number 1');
  await expect.poll(rows).toEqual(['<b>AAA</b>']);
  expect(await page.locator('tr[aria-current]').count()).toBe(1);
  await page.getByRole('button', { name: 'Watch 1' }).click();
  await expect
    .poll(() => page.textContent('.tk-replay-player .tk-score .tk-value'), { timeout: 30_000 })
    .toBe(score);
});

test('with the server down it keeps the games and warns, and after a restart it takes them and the next', async () => {
  const { page, signal, restart, send, sees, rows } = await openExample('down');
  await playByKeys(page);
  await send('AAA');
  await sees('you are number 1');

  // The page has the seed of one more game, and can get none after that.
  signal('SIGKILL');
  await playAgain(page);
  await send('BBB');
  await sees('The server cannot be reached. Your game is kept');
  await sees('A game that starts now cannot be ranked');
  await playAgain(page);
  await sees('This game began without the server');

  await restart();
  await page.reload();
  await send('BBB');
  await sees('Accepted');
  await page.getByText('A game that starts now').waitFor({ state: 'hidden' });
  await playByKeys(page);
  await send('CCC');
  await expect.poll(async () => (await rows()).sort()).toEqual(['AAA', 'BBB', 'CCC']);
});

test('a server that hangs is given up on, and a game that is sent again is entered once', async () => {
  const { page, signal, send, sees, rows } = await openExample('hanging');
  await playByKeys(page);
  signal('SIGSTOP');
  await send('AAA');
  await sees('The server is not answering. Your game is kept');
  signal('SIGCONT');
  await send('AAA');
  await sees('you are number 1');
  await expect.poll(rows).toEqual(['AAA']);
});
