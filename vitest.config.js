import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumOptions } from './scripts/chromium.js';
import { builtAliases, sourceAliases } from './scripts/entries.js';

const project = (name, test, plugins = []) => ({
  plugins,
  resolve: { alias: process.argv.includes('--mode=built') ? builtAliases : sourceAliases },
  test: { name, ...test },
});
/** Files share a worker: starting jsdom and importing the kit anew for each costs more than their tests. */
const quick = { isolate: false };
const slow = { testTimeout: 120_000, hookTimeout: 900_000, fileParallelism: false };

const storiesProject = () =>
  project(
    'stories',
    {
      testTimeout: 60_000,
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        provider: playwright({ launchOptions: chromiumOptions }),
        instances: [{ browser: 'chromium' }],
      },
    },
    [storybookTest({ configDir: '.storybook' })],
  );

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      project('unit', {
        include: ['test/{engine,bot,fumen,online,project}/*.test.js'],
        testTimeout: 60_000,
        ...quick,
      }),
      project('react', {
        include: ['test/react/*.test.jsx'],
        environment: 'jsdom',
        setupFiles: 'test/react/setup.js',
        testTimeout: 60_000,
        ...quick,
      }),
      project('long', {
        include: ['test/{long,server}/*.test.js'],
        expect: { poll: { timeout: 15_000 } },
        ...slow,
      }),
      project('browser', {
        include: ['test/browser/*.test.js'],
        globalSetup: 'test/browser/serve.js',
        expect: { poll: { timeout: 5000 } },
        ...slow,
      }),
      project('package', {
        include: ['test/package/*.test.js'],
        globalSetup: 'test/package/pack.js',
        expect: { poll: { timeout: 15_000 } },
        ...slow,
        testTimeout: 600_000,
      }),
      project('storybook', {
        include: ['test/storybook/*.test.js'],
        globalSetup: 'test/package/pack.js',
        expect: { poll: { timeout: 15_000 } },
        ...slow,
        testTimeout: 600_000,
      }),
      // Loading Storybook takes seconds, which the other projects need not wait for.
      ...(process.argv.includes('--project=stories') ? [storiesProject()] : []),
    ],
  },
});
