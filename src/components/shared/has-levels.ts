import { RULE_SETS } from '../../engine/rules/index.js';
import type { Rules } from '../../engine/types.js';

/** Whether these rules have more than one level. A level may count towards the score even where the speed is steady. */
export function hasLevels(rules: Rules): boolean {
  const { firstLevel, lastLevel } = RULE_SETS[rules.extends];
  return lastLevel > firstLevel || rules.gravity.length > 1;
}
