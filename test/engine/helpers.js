import { createGame, readReplay, verifyMatch, verifyReplay } from 'tetromino-kit/engine';
import { expect } from 'vitest';

export const RULE_NAMES = ['guideline', 'nes', 'console', 'winapi'];

export function started(options) {
  const game = createGame(options);
  game.start();
  return game;
}

/** Presses and releases each of the space-separated buttons, with no tick between. */
export function tap(game, buttons) {
  for (const button of buttons.split(' ')) {
    game.press(button);
    game.release(button);
  }
}

export const sorted = (cells) => cells.map(String).sort();
export const cellsOf = (game) => game.getState().piece.cells;
export const leftOf = (game) => Math.min(...cellsOf(game).map(([x]) => x));
export const bottomOf = (game) => Math.max(...cellsOf(game).map(([, y]) => y));
export const stackOf = (game) => game.getState().board.filter((row) => /[^.]/.test(row));

/** The list into which an event's payloads are gathered. */
export function gather(game, event) {
  const payloads = [];
  game.on(event, (payload) => payloads.push(payload));
  return payloads;
}

/** Ticks one by one until `read` gives something new, and returns how many ticks that took. */
export function ticksUntilChange(game, read) {
  const before = read(game);
  for (let ticks = 1; ticks <= 5000; ticks++) {
    game.tick();
    if (read(game) !== before) return ticks;
  }
  return Infinity;
}

export const piecesLocked = (game) => game.getState().stats.pieces;
export const hasPiece = (game) => game.getState().piece !== null;

/** Soft-drops the piece until it locks, which works in every rule set. */
export function dropPiece(game) {
  while (!hasPiece(game)) game.tick();
  game.press('softDrop');
  ticksUntilChange(game, (each) => `${piecesLocked(each)} ${each.getState().status}`);
  game.release('softDrop');
}

export const refusal = (code, message) =>
  expect.objectContaining({ name: 'TetrominoError', code, message: expect.stringMatching(message) });

/** Verifies a replay under the options that it states. */
export const verifyAsStated = (replay) =>
  (readReplay(replay).seats > 1 ? verifyMatch : verifyReplay)(replay, readReplay(replay).options);
