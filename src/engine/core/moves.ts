import { letterOf } from '../piece-kinds.js';
import { fits } from './field.js';
import { ROW } from './grid.js';
import type { GameData } from './game-data.js';
import { findKick, kicksOf } from './wall-kick.js';

/** Whether the piece rests on the floor or the stack. */
export const isGrounded = (game: GameData): boolean => !fits(game.field, game.shape, game.position + ROW);

/** Moves the piece one row down, if it fits there. */
export function moveDown(game: GameData): boolean {
  if (isGrounded(game)) return false;
  game.position += ROW;
  return true;
}

/** Moves the piece one column, -1 or 1, if it fits there. */
export function shift(game: GameData, direction: number): boolean {
  if (!fits(game.field, game.shape, game.position + direction)) return false;
  game.position += direction;
  game.events?.push(['move', { type: letterOf(game.kind) }]);
  return true;
}

/** Rotates the piece by clockwise quarter turns. Returns the index of the wall kick it used, or -1 if none fits. */
export function tryRotate(game: GameData, quarters: number): number {
  const rotations = game.ruleSet.shapes[game.kind];
  const to = (game.rotation + quarters) % rotations.length;
  const kicks = kicksOf(game.ruleSet, game.kind, game.rotation, quarters);
  const kick = findKick(game.field, rotations[to], game.position, kicks);
  if (kick >= 0) {
    game.rotation = to;
    game.shape = rotations[to];
    game.position += kicks[kick];
    game.events?.push(['rotate', { type: letterOf(game.kind) }]);
  }
  return kick;
}
