import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';

/**
 * Bundles and minifies some exports of an entry of the built package, as a production app would, leaving React
 * out. Returns the gzipped bytes and the modules of what loads up front, and the modules that may ever load.
 */
export async function bundle(names, folder = '.') {
  const entry = fileURLToPath(new URL(`../dist/esm/${folder}/index.js`, import.meta.url));
  const source = `export { ${names} } from ${JSON.stringify(entry)};`;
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
  const upFront = new Set(output.filter((chunk) => chunk.isEntry));
  for (const chunk of upFront) {
    for (const other of output) if (chunk.imports.includes(other.fileName)) upFront.add(other);
  }
  return {
    bytes: [...upFront].reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0),
    modules: [...upFront].flatMap(({ modules }) =>
      Object.keys(modules).filter((id) => modules[id].renderedLength),
    ),
    chunks: [...upFront],
    everModules: output.flatMap(({ modules }) =>
      Object.keys(modules).filter((id) => modules[id].renderedLength),
    ),
  };
}
