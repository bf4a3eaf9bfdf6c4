// A worker that scores one set of weights: the rows of attack for each piece, of which a top-out loses the rest.
import { parentPort } from 'node:worker_threads';
import { createAttacker } from '../../src/bot/attack/attacker.ts';
import { SKILLS } from '../../src/bot/attack/levels.ts';
import { drive } from '../../src/bot/drive.ts';
import { createGame } from '../../src/entries/engine.ts';

export { TUNED } from '../../src/bot/attack/weights.ts';

const PIECES = 250;

export function attackPerPiece(skill, seed, pieces = PIECES) {
  const playable = createGame({ mode: 'versus', seed });
  const bot = drive(playable, (seat, game) =>
    createAttacker(seat, game, { ...skill, piecesPerSecond: Infinity }),
  );
  let rows = 0;
  playable.on('attack', (attack) => (rows += attack.rows));
  playable.start();
  while (playable.getState().status === 'playing' && playable.getState().stats.pieces < pieces) bot.tick();
  return rows / pieces;
}

parentPort?.on('message', ({ weights, breadth, seeds }) => {
  const scores = seeds.map((seed) => attackPerPiece({ ...SKILLS.expert, weights, breadth }, seed));
  parentPort.postMessage(scores.reduce((sum, score) => sum + score) / seeds.length);
});
