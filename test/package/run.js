import { exec } from 'node:child_process';

/** The environment of a user's own terminal: without what npm and Vitest have added to ours. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST|TEST$|MODE$)/.test(name),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
};

/** Runs a shell command and returns its output. If it fails, the error holds all that it printed. */
export const run = (command, cwd) =>
  new Promise((resolve, reject) => {
    exec(command, { cwd, env: userEnv, maxBuffer: 1e8 }, (error, output) =>
      error ? reject(new Error(`${error.message}\n${output}`)) : resolve(output),
    );
  });
