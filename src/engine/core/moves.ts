import { letterOf } from '../letters.js';
import type { RuleSet } from '../rules/rule-set.js';
import { fits, type Field } from './field.js';
import { IN_PLACE, ROW } from './grid.js';
import type { GameData } from './game-data.js';

/** Whether the piece rests on the floor or the stack. */
export const isGrounded = (game: GameData): boolean => !fits(game.field, game.shape, game.spot + ROW);

/** Moves the piece one row down, if it fits there. */
export function moveDown(game: GameData): boolean {
  if (isGrounded(game)) return false;
  game.spot += ROW;
  return true;
}

/** Moves the piece one column, -1 or 1, if it fits there. */
export function shift(game: GameData, direction: number): boolean {
  if (!fits(game.field, game.shape, game.spot + direction)) return false;
  game.spot += direction;
  game.events?.push(['move', { type: letterOf(game.kind) }]);
  return true;
}

/** The offsets that a turn tries, in order. */
export const kicksOf = (ruleSet: RuleSet, kind: number, from: number, quarters: number): readonly number[] =>
  ruleSet.kicks ? ruleSet.kicks[kind][from][quarters] : IN_PLACE;

/** The index of the first kick at which a shape fits, or -1. */
export function firstFit(
  field: Field,
  shape: readonly number[],
  spot: number,
  kicks: readonly number[],
): number {
  for (let index = 0; index < kicks.length; index++)
    if (fits(field, shape, spot + kicks[index])) return index;
  return -1;
}

/** Turns the piece by clockwise quarters. Returns the index of the kick it used, or -1 if refused. */
export function turn(game: GameData, quarters: number): number {
  const turns = game.ruleSet.shapes[game.kind];
  const to = (game.turn + quarters) % turns.length;
  const kicks = kicksOf(game.ruleSet, game.kind, game.turn, quarters);
  const kick = firstFit(game.field, turns[to], game.spot, kicks);
  if (kick >= 0) {
    game.turn = to;
    game.shape = turns[to];
    game.spot += kicks[kick];
    game.events?.push(['rotate', { type: letterOf(game.kind) }]);
  }
  return kick;
}
