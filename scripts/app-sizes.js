// What some of the kit's parts add to the first load of a real app: its build with them, less its build without.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** For each budget, what a page imports and renders. */
const PAGES = {
  Tetris: ["{ Tetris } from 'tetromino-kit'", '<Tetris />'],
  'the four parts': [
    "{ Board, GameRoot, NextPiece, Score } from 'tetromino-kit'",
    '<GameRoot><Board /><NextPiece /><Score /></GameRoot>',
  ],
  Board: ["{ Board } from 'tetromino-kit'", '<Board board="TTT" />'],
  Versus: ["{ Versus } from 'tetromino-kit/versus'", '<Versus />'],
};

/** For each example: the page's file and code, and where its build leaves the page and what that names. */
const APPS = {
  vite: {
    file: 'src/main.tsx',
    codeOf: (element) => `import { createRoot } from 'react-dom/client';
      import 'tetromino-kit/styles.css';
      createRoot(document.body).render(${element});`,
    html: 'dist/index.html',
    assets: /"\/(assets\/[^"]+)"/g,
    folder: 'dist',
  },
  next: {
    file: 'app/page.jsx',
    codeOf: (element) => `export default function Page() { return ${element}; }`,
    html: '.next/server/app/index.html',
    assets: /\/_next\/(static\/[^"\\]+)/g,
    folder: '.next',
  },
};

/** Builds an installed copy of an example for each of these pages, and returns the gzipped bytes of each and of the CSS. */
export function sizesIn(example, copy, names = Object.keys(PAGES)) {
  const { file, codeOf, html, assets, folder } = APPS[example];
  // Another page's use of the kit would change how this one's code is split.
  rmSync(join(copy, 'app/branded'), { recursive: true, force: true });

  function build(imports, element) {
    writeFileSync(join(copy, file), `${imports ? `import ${imports};` : ''}\n${codeOf(element)}`);
    const env = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' };
    execSync('npm run build', { cwd: copy, env, stdio: 'pipe' });
    const paths = new Set(
      [...readFileSync(join(copy, html), 'utf8').matchAll(assets)].map(([, path]) => path),
    );
    const bytesOf = (extension) =>
      [...paths]
        .filter((path) => path.endsWith(extension))
        .reduce(
          (sum, path) => sum + gzipSync(readFileSync(join(copy, folder, path)), { level: 9 }).length,
          0,
        );
    return { js: bytesOf('.js'), css: bytesOf('.css') };
  }

  const bare = build('', '<p />');
  return {
    ...Object.fromEntries(names.map((name) => [name, build(...PAGES[name]).js - bare.js])),
    CSS: bare.css,
  };
}
