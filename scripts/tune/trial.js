// A worker that scores one set of weights: the rows of attack for each piece, of which a top-out loses the rest.
import { parentPort } from 'node:worker_threads';
import { createAttacker } from '../../src/bot/strategies/attack/attacker.ts';
import { LEVELS } from '../../src/bot/strategies/attack/levels.ts';
import { createStrategyBot } from '../../src/bot/bot.ts';
import { createGame } from '../../src/entries/engine.ts';

export { TUNED } from '../../src/bot/strategies/attack/weights.ts';

const PIECES = 250;

export function attackPerPiece(settings, seed, pieces = PIECES) {
  const playable = createGame({ mode: 'versus', seed });
  const bot = createStrategyBot(playable, () => createAttacker(settings), Infinity);
  let rows = 0;
  playable.on('attack', (attack) => (rows += attack.rows));
  playable.start();
  while (playable.getState().status === 'playing' && playable.getState().stats.pieces < pieces) bot.tick();
  return rows / pieces;
}

parentPort?.on('message', ({ weights, beamWidth, seeds }) => {
  const scores = seeds.map((seed) => attackPerPiece({ ...LEVELS.expert, weights, beamWidth }, seed));
  parentPort.postMessage(scores.reduce((sum, score) => sum + score) / seeds.length);
});
