// Prints the gzipped sizes of the built package, and fails if one is over its budget.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { bundle, splitByEsbuild } from './bundle.js';

const PARTS = 'GameRoot, Board, NextPiece, Score';
const PEER = createRequire(import.meta.url).resolve('react-tetris');
const LAZY = /\/(bot|fumen|sound|settings)\/|Settings|HighScores|ReplayPlayer|Demo|tetris-fumen/;
const FOR_VERSUS_LATER = /\/(fumen|sound|settings)\/|Settings\.js|HighScores|ReplayPlayer|MatchSheet/;
const GAME = /\/engine\/(core|rules|replay|game|inputs|options\/setup)|\/store\/(?!link)|\/input\//;
const css = { bytes: gzipSync(readFileSync('dist/styles.css'), { level: 9 }).length, modules: [] };

const checks = [
  {
    name: 'Tetris',
    ...(await bundle('Tetris')),
    budget: 30_000,
    forbidden: LAZY,
    // Only a hint may bring the search of the bots that attack.
    never: /bot\/attack|match\//,
    unless: /bot\/suggest\/suggest/,
  },
  { name: PARTS, ...(await bundle(PARTS)), budget: 23_000, forbidden: LAZY },
  { name: 'Board', ...(await bundle('Board')), budget: 4500, forbidden: GAME },
  { name: 'Board, split by esbuild', ...(await splitByEsbuild('Board')), forbidden: GAME },
  { name: 'Diagram', ...(await bundle('Diagram')), forbidden: GAME },
  {
    name: 'Versus',
    ...(await bundle('Versus', 'dist/esm/versus/index.js')),
    budget: 45_000,
    forbidden: FOR_VERSUS_LATER,
  },
  { name: 'CSS, all themes', ...css, budget: 9000 },
  { name: 'react-tetris, to compare', ...(await bundle('default', PEER)) },
];

for (const { name, bytes, modules, modulesBeside, budget, forbidden, never, unless } of checks) {
  const strays = modules.filter((id) => forbidden?.test(id.replace(process.cwd(), '')));
  if (never) strays.push(...modulesBeside(unless).filter((id) => never.test(id.replace(process.cwd(), ''))));
  const faults = [
    bytes > budget && 'OVER BUDGET',
    strays.length && `must not load ${strays.join(', ')}`,
  ].filter(Boolean);
  console.log(
    `${name.padEnd(36)}${(bytes / 1000).toFixed(3).padStart(6)} kB${budget ? ` of ${budget / 1000}` : ''} ${faults.join(' ')}`,
  );
  if (faults.length) process.exitCode = 1;
}
