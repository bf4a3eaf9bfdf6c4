// Builds dist/: one file for each source module, as ESM and as CommonJS, with types and the stylesheet.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Features } from 'lightningcss';
import { build } from 'vite';
import { entries } from './entries.js';
import { writeMainEntries } from './main-entry.js';
import { shortenPrivateVariables, shrinkModules, withoutSpareSpaces } from './shrink.js';

const { '/styles.css': stylesheet, ...modules } = entries;
const shared = { configFile: false, logLevel: 'warn' };

rmSync('dist', { recursive: true, force: true });

for (const [format, folder] of [
  ['es', 'esm'],
  ['cjs', 'cjs'],
]) {
  await build({
    ...shared,
    // Calls of createElement are shorter than those of the automatic runtime, which name `children` each time.
    oxc: {
      jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'JsxFragment', development: false },
      jsxInject: "import { createElement, Fragment as JsxFragment } from 'react'",
      include: /\.tsx$/,
    },
    build: {
      outDir: `dist/${folder}`,
      target: 'es2022',
      minify: false,
      lib: { entry: Object.values(modules), formats: [format] },
      rolldownOptions: {
        // 'use client' is kept, as the entry stays a file of its own.
        checks: { moduleLevelDirective: false },
        // A named constant costs a page nothing once it is inlined, which an app's minifier does not do across modules.
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        external: /^(react|zustand|tetris-fumen|@colyseus)(\/|$)/,
        // Jest runs CommonJS without support for import().
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          entryFileNames: '[name].js',
          dynamicImportInCjs: false,
          topLevelVar: false,
        },
      },
    },
  });
}

await build({
  ...shared,
  // Its stand-in for light-dark() sets variables that a host's own build uses too.
  css: { lightningcss: { exclude: Features.LightDark } },
  build: {
    emptyOutDir: false,
    cssTarget: ['chrome111', 'firefox121', 'safari16.4'],
    cssCodeSplit: true,
    lib: { entry: { styles: stylesheet }, formats: ['es'] },
  },
});
writeFileSync(
  'dist/styles.css',
  withoutSpareSpaces(shortenPrivateVariables(readFileSync('dist/styles.css', 'utf8'))),
);
shrinkModules('dist');
writeMainEntries('dist/esm');

// TypeScript wants declarations even for an import that is made only for its effect.
writeFileSync('dist/styles.d.ts', '');

execSync('npx tsc --project tsconfig.build.json', { stdio: 'inherit' });
cpSync('dist/esm', 'dist/cjs', { recursive: true, filter: (path) => !path.endsWith('.js') });
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
