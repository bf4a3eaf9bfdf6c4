import { copyFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { serve } from '../serve.js';

const FOLDER = 'node_modules/.cache/playground';

/** The playground's page around some markup. */
export const pageHtml = (
  body = '<div id="app"></div>',
  head = '<link rel="stylesheet" href="/styles.css">',
) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">` +
  `<title>Playground</title>${head}<body>${body}<script type="module" src="/page.js"></script>`;

/** Bundles page.js against dist/, with React's development build for its warnings, and serves it. */
export async function startPlayground() {
  await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      outDir: FOLDER,
      minify: false,
      rolldownOptions: { input: 'scripts/playground/page.js', output: { entryFileNames: 'page.js' } },
    },
  });
  copyFileSync('dist/styles.css', `${FOLDER}/styles.css`);
  writeFileSync(`${FOLDER}/index.html`, pageHtml());
  return serve(FOLDER);
}
