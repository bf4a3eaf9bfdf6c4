import { letterOf } from '../letters.js';
import type { RuleSet } from '../rules/rule-set.js';
import { fits, type Field } from './field.js';
import { IN_PLACE, ROW } from './grid.js';
import type { Play } from './play.js';

/** Whether the piece rests on the floor or the stack. */
export const isGrounded = (play: Play): boolean => !fits(play.field, play.shape, play.spot + ROW);

/** Moves the piece one row down, if it fits there. */
export function moveDown(play: Play): boolean {
  if (isGrounded(play)) return false;
  play.spot += ROW;
  return true;
}

/** Moves the piece one column, -1 or 1, if it fits there. */
export function shift(play: Play, direction: number): boolean {
  if (!fits(play.field, play.shape, play.spot + direction)) return false;
  play.spot += direction;
  play.events?.push(['move', { type: letterOf(play.kind) }]);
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
export function turn(play: Play, quarters: number): number {
  const turns = play.ruleSet.shapes[play.kind];
  const to = (play.turn + quarters) % turns.length;
  const kicks = kicksOf(play.ruleSet, play.kind, play.turn, quarters);
  const kick = firstFit(play.field, turns[to], play.spot, kicks);
  if (kick >= 0) {
    play.turn = to;
    play.shape = turns[to];
    play.spot += kicks[kick];
    play.events?.push(['rotate', { type: letterOf(play.kind) }]);
  }
  return kick;
}
