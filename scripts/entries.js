import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** The source file of each of the package's entries, by what follows the package's name. */
export const entries = {
  '': source('entries/index.ts'),
  '/engine': source('entries/engine.ts'),
  '/bot': source('entries/bot.ts'),
  '/versus': source('entries/versus.ts'),
  '/online': source('entries/online.ts'),
  '/server': source('entries/server.ts'),
  '/fumen': source('entries/fumen.ts'),
  '/image': source('entries/image.ts'),
  '/locales': source('entries/locales.ts'),
  '/styles.css': source('styles/index.css'),
};

/** Vite aliases that let tests and stories import the source by the package's name, as users do. */
export const sourceAliases = Object.entries(entries).map(([path, replacement]) => ({
  find: new RegExp(`^tetromino-kit${path}$`),
  replacement,
}));
