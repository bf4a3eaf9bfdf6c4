import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

const optionsFor = (programs) => ({
  executablePath: process.env.CHROMIUM_PATH ?? findProgram(...programs),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
  ],
});

/**
 * Playwright's launch options: the browser in CHROMIUM_PATH, else the one on PATH, else its own. The headless shell
 * comes first, as it opens a page in a third of the time.
 */
export const chromiumOptions = optionsFor(['chromium-headless-shell', ...BROWSERS]);

/** The same for the whole browser, which is what players have, and so what benchmarks time. */
export const fullChromiumOptions = optionsFor(BROWSERS);
