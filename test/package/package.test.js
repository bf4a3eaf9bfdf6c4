import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, onTestFinished, test } from 'vitest';
import { sizesIn } from '../../scripts/app-sizes.js';
import { serve } from '../../scripts/serve.js';
import { install, playByKeys, playGame, start, visit } from './apps.js';
import { run } from './run.js';

const { folder, tarball, repository } = inject('paths');

test('publint and attw find nothing', async () => {
  expect(await run(`npx publint --strict "${tarball}"`)).toContain('All good');
  expect(await run(`npx attw "${tarball}" --exclude-entrypoints styles.css`)).toContain('No problems found');
});

test.each([
  ['the tarball', tarball],
  ['a git URL', `git+${pathToFileURL(repository)}`],
])('examples/vite builds from %s, and plays', async (_, source) => {
  const app = await install('examples/vite', source);
  await run('npm run build', app);
  const server = await serve(join(app, 'dist'));
  onTestFinished(server.close);
  await playByKeys(await visit(server.url));
});

// `Tetris` and the four parts are over their budgets in these builds: docs/performance.md has the figures.
test.each(['vite', 'next'])(
  'in the real build of examples/%s, Board, Versus and the CSS are within budget',
  async (example) => {
    const sizes = sizesIn(example, await install(`examples/${example}`), ['Board', 'Versus']);
    for (const [name, budget] of Object.entries({ Board: 4500, Versus: 45_000, CSS: 9000 })) {
      expect(sizes[name], name).toBeGreaterThan(budget / 2);
      expect(sizes[name], name).toBeLessThanOrEqual(budget);
    }
  },
);

test("the docs' code samples compile", async () => {
  const app = await install('examples/vite');
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const samples = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code], index) => [
      `${basename(page)}-${index}.tsx`,
      code,
    ]),
  );
  expect(samples.length).toBeGreaterThan(10);
  for (const [name, code] of samples) writeFileSync(join(app, 'src', name), `${code}\nexport {};\n`);
  await run(
    'npm install --no-audit --no-fund vitest@4 @testing-library/react@16 @colyseus/core@0.18 @colyseus/ws-transport@0.18 && npx tsc --skipLibCheck',
    app,
  );
});

test('an app on React 18.2 is tested with Jest and jsdom, with no transform', async () => {
  expect(await run('npx jest 2>&1', await install('test/package/jest-app'))).toMatch(
    /^(?!.*console\.).*Tests: +2 passed/s,
  );
});

test('plain Node verifies a replay with no React installed, and React 18.2 renders with no warning', async () => {
  const app = await install('test/package/node-app');
  expect(await run('node verify.js', app)).toBe('toppedOut\n');
  expect(await run('npm install --no-audit --no-fund 2>&1 && npm ls --all --parseable', app)).not.toMatch(
    /warn|colyseus/i,
  );
  await run('npm install --no-audit --no-fund react@18.2.0 react-dom@18.2.0', app);
  expect(await run('node render.js 2>&1', app)).toMatch(/^<div role="application".*<\/div>\n$/);
  expect(await run('node render-without-process.js 2>&1', app)).toMatch(
    /^<div role="application".*<\/div>\n$/,
  );
});

test('examples/next builds and hydrates, plays from a server component, and verifies a game played by touch', async () => {
  const app = await install('examples/next');
  await run('npm run build', app);
  const { url } = await start('npm start -- --port 0 --hostname 127.0.0.1', app);
  await playByKeys(await visit(url));

  const phone = await visit(`${url}/branded`, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const score = await playGame(phone, () => phone.tap('[data-button=hardDrop]'));
  await phone.getByText(`Verified: ${score}`).waitFor();
});

test('on a fresh clone, npm start opens a playable game, and the React tests pass on 18.2', async () => {
  const clone = join(folder, 'clone');
  await run(`git clone -q "${repository}" "${clone}"`);
  const page = await visit((await start('npm start', clone)).url, { noisy: true });
  await playByKeys(page, page.frameLocator('#storybook-preview-iframe'));

  await run(
    'npm install --no-save --no-audit --no-fund --legacy-peer-deps --ignore-scripts react@18.2.0 react-dom@18.2.0',
    clone,
  );
  expect(await run('node -p "require(\'react\').version" && npx vitest run --project=react', clone)).toMatch(
    /^18\.2\.0.*Tests +\d+ passed/s,
  );
});
