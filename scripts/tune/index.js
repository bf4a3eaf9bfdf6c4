// Searches for the expert's weights by the cross-entropy method, and prints each generation's for src/bot/strategies/attack/weights.ts.
// Usage: npm run tune -- [generations] [beam width] [spread]. A narrow beam ranks weights much as a wide one does, in far less time.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { rolldown } from 'rolldown';

const [generations = 20, beamWidth = 16, spread = 0.3] = process.argv.slice(2).map(Number);
const CANDIDATES = 32;
const ELITE = 8;
const SEEDS_EACH = 4;
const FILE = 'node_modules/.cache/tune/trial.mjs';

await (await rolldown({ input: 'scripts/tune/trial.js', platform: 'node' })).write({ file: FILE });
const workers = Array.from({ length: availableParallelism() }, () => new Worker(`./${FILE}`));
const { TUNED } = await import(`../../${FILE}`);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
const gaussian = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

// The attack's own weight stays, as the unit of the others. A small weight counts many cells, so it moves less.
const steps = mapValues(TUNED, (weight, name) =>
  name === 'attack'
    ? 0
    : spread * Math.max(Math.abs(weight), /^(cell|bump|covering|rowTransition)/.test(name) ? 0.05 : 1),
);
let centre = TUNED;

for (let generation = 1; generation <= generations; generation++) {
  // All play the same seeds, which are never the benchmark's, and each candidate has its mirror image.
  const seeds = Array.from({ length: SEEDS_EACH }, (_, index) => `tune ${Math.random()} ${index}`);
  const candidates = Array.from({ length: CANDIDATES / 2 }, () =>
    mapValues(steps, (step) => step * gaussian()),
  )
    .flatMap((offsets) =>
      [1, -1].map((sign) => mapValues(centre, (weight, name) => weight + sign * offsets[name])),
    )
    .map((weights) => ({ weights }));
  const waiting = [...candidates];
  await Promise.all(
    workers.map(async (worker) => {
      for (let candidate; (candidate = waiting.pop());) {
        worker.postMessage({ weights: candidate.weights, beamWidth, seeds });
        [candidate.score] = await once(worker, 'message');
      }
    }),
  );
  const elite = candidates.sort((a, b) => b.score - a.score).slice(0, ELITE);
  centre = mapValues(centre, (_, name) => +meanOf(elite.map(({ weights }) => weights[name])).toFixed(3));
  console.log(generation, meanOf(candidates.map(({ score }) => score)).toFixed(3), JSON.stringify(centre));
}
for (const worker of workers) worker.terminate();
