// A rotation that does not fit in place tries a list of offsets, its wall kicks. The tables are in rules/srs.ts.
import type { RuleSet } from '../rules/rule-set.js';
import { fits, type Field } from './field.js';
import { IN_PLACE } from './grid.js';

/** The wall kicks that a rotation tries, in order. */
export const kicksOf = (ruleSet: RuleSet, kind: number, from: number, quarters: number): readonly number[] =>
  ruleSet.kicks ? ruleSet.kicks[kind][from][quarters] : IN_PLACE;

/** The index of the first kick at which a shape fits, or -1. */
export function findKick(
  field: Field,
  shape: readonly number[],
  position: number,
  kicks: readonly number[],
): number {
  for (let index = 0; index < kicks.length; index++)
    if (fits(field, shape, position + kicks[index])) return index;
  return -1;
}
