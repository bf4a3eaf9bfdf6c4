// Reports the gzipped kB that each import loads up front. With --apps, also in real builds of the Vite and Next examples.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstLoadOf, PAGES } from './app-sizes.js';
import { bundleWithEsbuild, bundleWithRolldown, gzippedSize } from './bundle.js';

const kilobytes = (bytes) => +(bytes / 1000).toFixed(1);
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const table = {};

for (const [page, { names, from }] of Object.entries(PAGES)) {
  table[page] = {
    Rolldown: kilobytes((await bundleWithRolldown(names, from)).bytes),
    esbuild: kilobytes((await bundleWithEsbuild(names, from)).bytes),
  };
}

if (process.argv.includes('--apps')) {
  const folder = mkdtempSync(join(tmpdir(), 'tetromino-kit-'));
  const tarball = join(folder, run(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`));
  for (const example of ['vite', 'next']) {
    const copy = join(folder, example);
    cpSync(`examples/${example}`, copy, {
      recursive: true,
      filter: (path) => !/node_modules|package-lock/.test(path),
    });
    run(`npm pkg set "dependencies.tetromino-kit=${tarball}" && npm install --no-audit --no-fund`, copy);
    const bare = gzippedSize(firstLoadOf(example, copy));
    for (const page of Object.keys(PAGES))
      table[page][example] = kilobytes(gzippedSize(firstLoadOf(example, copy, page)) - bare);
  }
  rmSync(folder, { recursive: true });
}

console.table(table);
console.log(`The CSS, with all themes: ${kilobytes(gzippedSize([readFileSync('dist/styles.css')]))}`);
console.log(
  `react-tetris, under Rolldown: ${kilobytes((await bundleWithRolldown('default', 'react-tetris')).bytes)}`,
);
