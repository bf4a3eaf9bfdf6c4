import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run.js';

/** Packs the library as it was last built, and makes a git repository of the working tree, both outside the checkout. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'tetromino-kit-'));
  const tarball = join(
    folder,
    (await run(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`))
      .trim()
      .split('\n')
      .at(-1),
  );

  const repository = join(folder, 'repository');
  const files = (await run('git ls-files --cached --others --exclude-standard')).trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  await run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm Snapshot',
    repository,
  );

  project.provide('paths', { folder, tarball, repository });
  // This takes a while. Done synchronously, it would keep Vitest from hearing that its last worker has ended.
  return () => rm(folder, { recursive: true, force: true });
}
