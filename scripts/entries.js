import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** The source file of each of the package's entries, by what follows the package's name. */
export const entries = {
  '': source('index.ts'),
  '/engine': source('engine/index.ts'),
  '/bot': source('bot/index.ts'),
  '/versus': source('versus/index.ts'),
  '/online': source('online/index.ts'),
  '/server': source('server/index.ts'),
  '/fumen': source('fumen/index.ts'),
  '/locales': source('locales/index.ts'),
  '/styles.css': source('styles/index.css'),
};

/** Vite aliases that let tests and stories import the source by the package's name, as users do. */
export const sourceAliases = Object.entries(entries).map(([path, replacement]) => ({
  find: new RegExp(`^tetromino-kit${path}$`),
  replacement,
}));
