import { copyFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { serve } from '../serve.js';

const FOLDER = 'node_modules/.cache/playground';

/** The playground's page around some markup. `mode` is the build of React: `production` or `development`. */
export const pageHtml = (
  body = '<div id="app"></div>',
  head = '<link rel="stylesheet" href="/styles.css">',
  mode = 'production',
) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>Playground</title>${head}<body>${body}<script type="module" src="/${mode}/page.js"></script>`;

/** Bundles page.js against dist/, and serves it at `/`. At `/development/` React warns, and StrictMode works. */
export async function startPlayground() {
  for (const mode of ['production', 'development']) {
    await build({
      configFile: false,
      logLevel: 'error',
      base: `/${mode}/`,
      define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
      build: {
        outDir: `${FOLDER}/${mode}`,
        minify: false,
        rolldownOptions: { input: 'scripts/playground/page.js', output: { entryFileNames: 'page.js' } },
      },
    });
  }
  copyFileSync('dist/styles.css', `${FOLDER}/styles.css`);
  writeFileSync(`${FOLDER}/index.html`, pageHtml());
  writeFileSync(`${FOLDER}/development/index.html`, pageHtml(undefined, undefined, 'development'));
  return serve(FOLDER);
}
