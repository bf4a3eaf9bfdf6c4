// Prints the gzipped sizes of the built package, and fails if one is over its budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';

const PARTS = 'GameRoot, Board, NextPiece, Score';
const LAZY =
  /\/(bot|fumen|sound|settings)\/|Settings|HighScores|ReplayPlayer|Demo|persist|input\/(touch|gamepad)|TouchControls|tetris-fumen/;
const GAME = /\/engine\/(rules|replay|game|play|options)|\/store\/(?!internals)|\/input\//;
const css = { bytes: gzipSync(readFileSync('dist/styles.css'), { level: 9 }).length, modules: [] };

const checks = [
  { name: 'Tetris', ...(await bundle('Tetris')), budget: 20_000, forbidden: LAZY },
  // This one misses its budget: see docs/performance.md. The ceiling keeps the miss from growing.
  { name: PARTS, ...(await bundle(PARTS)), budget: 15_000, ceiling: 16_600, forbidden: LAZY },
  { name: 'Board', ...(await bundle('Board')), budget: 4000, forbidden: GAME },
  { name: 'CSS, all themes', ...css, budget: 5000 },
];

for (const { name, bytes, modules, budget, ceiling = budget, forbidden } of checks) {
  const strays = modules.filter((id) => forbidden.test(id.replace(process.cwd(), '')));
  const notes = [
    bytes > budget && 'OVER BUDGET',
    ceiling > budget && `(fails above ${ceiling / 1000})`,
    strays.length && `must not load ${strays.join(', ')}`,
  ];
  console.log(
    `${name.padEnd(36)}${(bytes / 1000).toFixed(2).padStart(6)} kB of ${budget / 1000} ${notes.filter(Boolean).join(' ')}`,
  );
  if (bytes > ceiling || strays.length) process.exitCode = 1;
}
