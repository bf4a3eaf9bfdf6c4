// The sizes in the real builds of examples/vite and examples/next, from the packed library.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sizesIn } from '../scripts/app-sizes.js';
import { report } from './report.js';

const folder = mkdtempSync(join(tmpdir(), 'tetromino-kit-'));
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const tarball = join(folder, run(`npm pack --silent --pack-destination "${folder}"`).split('\n').at(-1));

for (const example of ['vite', 'next']) {
  const copy = join(folder, example);
  cpSync(`examples/${example}`, copy, {
    recursive: true,
    filter: (path) => !/node_modules|package-lock/.test(path),
  });
  run(`npm pkg set "dependencies.tetromino-kit=${tarball}" && npm install --no-audit --no-fund`, copy);
  for (const [name, bytes] of Object.entries(sizesIn(example, copy)))
    report(`${example}: ${name}, kB`, [bytes / 1000]);
}
rmSync(folder, { recursive: true });
