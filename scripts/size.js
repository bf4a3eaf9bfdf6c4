// Prints the gzipped sizes of the built package, and fails if one is over its budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';

const LAZY = /\/(bot|fumen|sound|settings)\/|Settings|HighScores|ReplayPlayer|Demo|tetris-fumen/;
const GAME = /\/engine\/(rules|replay|game|play|options)|\/store\/|\/input\//;
const css = { bytes: gzipSync(readFileSync('dist/styles.css'), { level: 9 }).length, modules: [] };

const checks = [
  ['Tetris', await bundle('Tetris'), 20_000, LAZY],
  ['GameRoot + Board + NextPiece + Score', await bundle('GameRoot, Board, NextPiece, Score'), 15_000, LAZY],
  ['Board alone', await bundle('Board'), 4000, GAME],
  ['CSS, all themes', css, 5000],
];

for (const [name, { bytes, modules }, budget, forbidden] of checks) {
  const strays = modules.filter((id) => forbidden.test(id.replace(process.cwd(), '')));
  const verdict =
    bytes > budget ? '  OVER BUDGET' : strays.length ? `  must not load ${strays.join(', ')}` : '';
  console.log(`${name.padEnd(38)}${(bytes / 1000).toFixed(2).padStart(6)} kB of ${budget / 1000}${verdict}`);
  if (verdict) process.exitCode = 1;
}
