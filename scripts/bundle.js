// Bundles some exports of the built package as a production app would, with React left out. Each function returns
// what loads up front: its gzipped `bytes`, its `modules`, and the `externals` that it imports.
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import { rolldown } from 'rolldown';

const define = { 'process.env.NODE_ENV': '"production"' };
const sourceOf = (names, from) => `export ${names === '*' ? names : `{ ${names} }`} from '${from}';`;

/** The gzipped size of some files' contents. */
export const gzippedSize = (files) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);

/** Rolldown is Vite's bundler. */
export async function bundleWithRolldown(names, from = 'tetromino-kit') {
  const app = resolve('app.js');
  const build = await rolldown({
    input: app,
    logLevel: 'silent',
    // Or the repository's own paths would lead to the source.
    tsconfig: false,
    external: /^react(-dom)?(\/|$)/,
    preserveEntrySignatures: 'allow-extension',
    transform: { define },
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === app ? id : null),
        load: (id) => (id === app ? sourceOf(names, from) : null),
      },
    ],
  });
  const { output } = await build.generate({ minify: true, comments: false });
  await build.close();

  const upFront = new Set(output.filter((chunk) => chunk.isEntry));
  const externals = [];
  for (const { imports } of upFront) {
    for (const name of imports) {
      const chunk = output.find(({ fileName }) => fileName === name);
      if (chunk) upFront.add(chunk);
      else externals.push(name);
    }
  }
  return {
    bytes: gzippedSize([...upFront].map(({ code }) => code)),
    modules: [...upFront].flatMap(({ modules }) =>
      Object.keys(modules).filter((id) => modules[id].renderedLength),
    ),
    externals,
  };
}

/** esbuild's code splitting shares code between chunks in another way. */
export async function bundleWithEsbuild(names, from = 'tetromino-kit') {
  const { metafile, outputFiles } = await esbuild({
    stdin: { contents: sourceOf(names, from), resolveDir: process.cwd() },
    tsconfigRaw: {},
    external: ['react', 'react-dom'],
    define,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: 'app',
    write: false,
    metafile: true,
  });
  const upFront = new Set(['app/stdin.js']);
  const externals = [];
  for (const name of upFront) {
    for (const { path, kind, external } of metafile.outputs[name].imports) {
      if (external) externals.push(path);
      else if (kind === 'import-statement') upFront.add(path);
    }
  }
  const files = outputFiles.filter(({ path }) => [...upFront].some((name) => resolve(name) === path));
  return {
    bytes: gzippedSize(files.map(({ contents }) => contents)),
    modules: [...upFront].flatMap((name) =>
      Object.entries(metafile.outputs[name].inputs).flatMap(([id, { bytesInOutput }]) =>
        bytesInOutput ? [id] : [],
      ),
    ),
    externals,
  };
}
