import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import { rolldown } from 'rolldown';

/**
 * Bundles and minifies some exports of a file, by default the built package's main entry, as a production app would, leaving React
 * out. Returns the gzipped bytes and the modules of what loads up front, and a function for the modules that may
 * ever load without the one that is fetched on demand and matches `skipped`.
 */
export async function bundle(names, entry = 'dist/esm/index.js') {
  const source = `export { ${names} } from ${JSON.stringify(resolve(entry))};`;
  const build = await rolldown({
    input: 'app',
    logLevel: 'silent',
    external: /^react(-dom)?(\/|$)/,
    preserveEntrySignatures: 'allow-extension',
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? source : null),
      },
    ],
  });
  const { output } = await build.generate({ minify: true, comments: false });
  const modulesOf = (chunks) =>
    [...chunks].flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength));

  /** The entry's chunk, and those that it leads to. */
  function chunksBy(leadsTo) {
    const reached = new Set(output.filter((chunk) => chunk.isEntry));
    for (const chunk of reached) for (const other of output) if (leadsTo(chunk, other)) reached.add(other);
    return reached;
  }

  const upFront = chunksBy((chunk, other) => chunk.imports.includes(other.fileName));
  return {
    bytes: [...upFront].reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0),
    modules: modulesOf(upFront),
    chunks: [...upFront],
    modulesBeside: (skipped) =>
      modulesOf(
        chunksBy(
          ({ imports, dynamicImports }, { fileName, facadeModuleId }) =>
            [...imports, ...dynamicImports].includes(fileName) && !skipped.test(`${facadeModuleId}`),
        ),
      ),
  };
}

/** The same bytes and modules under esbuild's code splitting, which shares code between chunks in another way. */
export async function splitByEsbuild(names) {
  const { metafile, outputFiles } = await esbuild({
    stdin: { contents: `export { ${names} } from 'tetromino-kit';`, resolveDir: process.cwd() },
    // Or the repository's own paths would lead to the source.
    tsconfigRaw: {},
    external: ['react', 'react-dom'],
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: 'app',
    write: false,
    metafile: true,
  });
  const upFront = new Set(['app/stdin.js']);
  for (const name of upFront) {
    for (const { path, kind, external } of metafile.outputs[name].imports)
      if (kind === 'import-statement' && !external) upFront.add(path);
  }
  const files = outputFiles.filter(({ path }) => [...upFront].some((name) => resolve(name) === path));
  return {
    bytes: files.reduce((sum, { contents }) => sum + gzipSync(contents, { level: 9 }).length, 0),
    modules: [...upFront].flatMap((name) =>
      Object.entries(metafile.outputs[name].inputs).flatMap(([id, { bytesInOutput }]) =>
        bytesInOutput ? [id] : [],
      ),
    ),
  };
}
