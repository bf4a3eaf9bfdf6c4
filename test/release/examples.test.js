import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { playByKeys, start, visit } from '../package/apps.js';
import { run } from '../package/run.js';

const { folder, repository } = inject('paths');

/** An example's folder in a clone of its own, where nothing is installed. */
async function freshClone(example) {
  const clone = mkdtempSync(join(folder, `clone-${example}-`));
  await run(`git clone -q "${repository}" "${clone}"`);
  return join(clone, 'examples', example);
}

const commandIn = (app) => /```sh\n(.*)\n```/.exec(readFileSync(join(app, 'README.md'), 'utf8'))[1];

test.each(readdirSync('examples'))(
  'examples/%s starts in a fresh clone by the command in its README, and again without building the kit',
  async (example) => {
    const app = await freshClone(example);
    const first = await start(commandIn(app), app, { REDIS_URL: '' });
    // Next compiles a page when it is first asked for, which can take longer than a browser test waits.
    expect((await fetch(first.url)).status).toBe(200);
    const page = await visit(first.url);
    if (example === 'online') await page.locator('.tk-online .tk-card').waitFor();
    else await playByKeys(page);
    await page.close();
    await first.stop();
    expect(await run('git status --porcelain', app)).toBe('');

    // From here on, a start that builds the kit fails.
    await run('npm pkg set scripts.prepare="exit 1"', join(app, '../..'));
    const second = await start(commandIn(app), app, { REDIS_URL: '' });
    expect((await fetch(second.url)).status).toBe(200);
    await second.stop();
  },
);

test('a plain npm install works in a fresh clone, and every page is checked as strict TypeScript', async () => {
  const examples = join(await freshClone('vite'), '..');
  for (const example of readdirSync(examples)) {
    const app = join(examples, example);
    const pages = join(app, example === 'next' ? 'app' : 'src');
    await run('npm install', app);
    expect(readdirSync(pages, { recursive: true }).filter((file) => /\.jsx?$/.test(file))).toEqual([]);
    writeFileSync(join(pages, 'mistake.ts'), 'export const same = (value) => value;\n');
    await expect(run('npm run build', app), example).rejects.toThrow("implicitly has an 'any' type");
  }
}, 900_000);
