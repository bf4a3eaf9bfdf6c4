// Two kinds of bundler would give a page that shows one `Board` the whole game. Both are kept from it by
// a small file between the main entry and each thing that it exports.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const CLIENT = "'use client';\n";

/** Rewrites the main ES entry in a folder, and adds one for server components. */
export function writeMainEntries(folder) {
  const imports = readFileSync(`${folder}/index.js`, 'utf8').matchAll(/^import \{ (.+) \} from "\.(.+)";$/gm);
  const exports = [...imports].flatMap(([, names, path]) => names.split(', ').map((name) => [name, path]));

  /** Writes a file in `between` for each export, and returns an entry that leads through those. */
  function entryThrough(between, codeOf) {
    mkdirSync(`${folder}/${between}`);
    for (const [name, path] of exports) writeFileSync(`${folder}/${between}/${name}.js`, codeOf(name, path));
    return exports.map(([name]) => `export { ${name} } from './${between}/${name}.js';\n`).join('');
  }

  // When esbuild splits code, it loads up front all that the entry exports and some chunk uses, such as
  // the `Settings` of a sheet. It looks through a re-export, but not through a constant.
  const constant = (name, path) => `import { ${name} as it } from '..${path}';\nexport const ${name} = it;\n`;
  writeFileSync(`${folder}/index.js`, CLIENT + entryThrough('exports', constant));

  // A server component's page gets the whole of any 'use client' file that it imports.
  const boundary = (name, path) => `${CLIENT}export { ${name} } from '..${path}';\n`;
  writeFileSync(`${folder}/react-server.js`, entryThrough('client', boundary));
}
