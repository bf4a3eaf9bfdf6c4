import { RULE_SETS } from '../../engine/rules/index.js';
import type { LockEvent } from '../../engine/types.js';
import { useGameContext } from '../../react/context.js';
import { useSummary } from '../../react/use-selector.js';

/** A function that keeps of a lock only the feats that the game's rules score. */
export function useScored(): (lock: LockEvent) => Partial<LockEvent> {
  const isModern = useSummary(useGameContext().seat, ({ rules }) => RULE_SETS[rules.extends].modern);
  return (lock) => (isModern ? lock : { lines: lock.lines });
}
