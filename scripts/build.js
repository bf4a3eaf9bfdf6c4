// Builds dist/: one file for each source module, as ESM and as CommonJS, with types and the stylesheet.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { entries } from './entries.js';

const { '/styles.css': stylesheet, ...modules } = entries;
const shared = { configFile: false, logLevel: 'warn' };

/** Dropping src/preload.ts is left to the app's bundler. */
const keepPreload = {
  name: 'keep-preload',
  transform: (code, id) => (/src\/(index|preload)\.ts$/.test(id) ? { code, moduleSideEffects: true } : null),
};

rmSync('dist', { recursive: true, force: true });

for (const [format, folder] of [
  ['es', 'esm'],
  ['cjs', 'cjs'],
]) {
  await build({
    ...shared,
    plugins: [keepPreload],
    oxc: { jsx: { development: false } },
    build: {
      outDir: `dist/${folder}`,
      target: 'es2022',
      minify: false,
      lib: { entry: Object.values(modules), formats: [format] },
      rolldownOptions: {
        // 'use client' is kept, as the entry stays a file of its own.
        checks: { moduleLevelDirective: false },

        external: /^(react|zustand|tetris-fumen)(\/|$)/,
        // Jest runs CommonJS without support for import().
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          entryFileNames: '[name].js',
          dynamicImportInCjs: false,
        },
      },
    },
  });
}

await build({
  ...shared,
  build: {
    emptyOutDir: false,
    cssTarget: ['chrome125', 'firefox121', 'safari17.5'],
    cssCodeSplit: true,
    lib: { entry: { styles: stylesheet }, formats: ['es'] },
  },
});
// The private variables get short names, except for those that the components set or read.
const shortNames = {};
const shorten = (name) => (shortNames[name] ??= `--_tk${Object.keys(shortNames).length.toString(36)}`);
const css = readFileSync('dist/styles.css', 'utf8');
writeFileSync('dist/styles.css', css.replace(/--_tk-(?!columns|rows|slot-rows|dropped)[\w-]+/g, shorten));

// TypeScript wants declarations even for an import that is made only for its effect.
writeFileSync('dist/styles.d.ts', '');

execSync('npx tsc --project tsconfig.build.json', { stdio: 'inherit' });
cpSync('dist/esm', 'dist/cjs', { recursive: true, filter: (path) => !path.endsWith('.js') });
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
