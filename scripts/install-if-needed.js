// Lets `npm start`, `npm test` and an example's install work on a fresh clone, and after the lock file has changed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // npm runs `prepare` for an example's `file:../..` without installing our packages first.
  // An install from there must not run `prepare` again, which would build the kit twice.
  const scripts = process.env.npm_lifecycle_event === 'prepare' ? '--ignore-scripts' : '';
  execSync(`npm ci --include=dev --no-audit --no-fund ${scripts}`, { stdio: 'inherit' });
}
