import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const dist = fileURLToPath(new URL('../dist/esm', import.meta.url));

/**
 * Bundles some exports of the built package for production, as an app would, leaving React out.
 * Returns the gzipped bytes and the modules of what loads up front.
 */
export async function bundle(names, from = `${dist}/index.js`) {
  const source = `export { ${names} } from ${JSON.stringify(from)};`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? source : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'app',
        external: /^react(-dom)?(\/|$)/,
        preserveEntrySignatures: 'allow-extension',
      },
    },
  });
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
  };
}
