import { suggest } from 'tetromino-kit/bot';
import { tap } from '../engine/helpers.js';

const MOVES = ['left', 'right', 'rotateCw', 'rotateCcw', 'rotate180', 'softDrop'];
const keyOf = (cells) => `${cells.map(String).sort()}`;

/** The taps that put a game's piece where a suggestion says. They are found by trying them on the real engine. */
export function tapsFor(game, { piece, hold, spin }) {
  const first = game.fork();
  if (hold) tap(first, 'hold');
  const ways = [[first, hold ? ['hold'] : []]];
  const seen = new Set();
  for (const [at, taps] of ways) {
    const state = at.getState();
    if (keyOf(state.ghost.cells) === keyOf(piece.cells) && state.piece.type === piece.type) {
      const dropped = at.fork();
      tap(dropped, 'hardDrop');
      if (!spin || dropped.getState().stats.spins > state.stats.spins) return [...taps, 'hardDrop'];
    }
    if (seen.has(`${state.piece.cells}`)) continue;
    seen.add(`${state.piece.cells}`);
    for (const move of MOVES) {
      const next = at.fork();
      tap(next, move);
      ways.push([next, [...taps, move]]);
    }
  }
  throw new Error(`No way leads to ${JSON.stringify(piece)}`);
}

/** Does as `suggest` says until the game ends or it has no answer. Returns the outcome, or that status. */
export async function follow(game, most = Infinity) {
  while (!game.getState().outcome && game.getState().stats.pieces < most) {
    const suggestion = await suggest(game);
    if (suggestion.status !== 'found') return suggestion.status;
    tap(game, tapsFor(game, suggestion).join(' '));
    while (game.getState().clearing.length > 0) game.tick();
  }
  return game.getState().outcome;
}
