import { CODE } from '../coded-rules/code.js';
import { sameJson } from '../equal.js';
import type { GameOptions, Handling, Rules } from '../types.js';
import type { Setup } from './setup.js';

/** The rule set of a game that names none. */
export const DEFAULT_RULES = 'guideline';

/** The handling of a game that sets none. */
export const DEFAULT_HANDLING: Handling = { das: 10, arr: 2, softDropFactor: 20 };

/** The fields of `Rules` that no rule set has a value for. */
const NO_ADDITIONS = { shapes: undefined, bag: undefined, hardDrop: undefined, id: undefined };

/** The fields of `value` that differ from those of `defaults`, in the order of `defaults`. */
function differences<Value extends object>(value: Value, defaults: Value): Partial<Value> {
  const changed = (Object.keys(defaults) as (keyof Value)[]).filter(
    (key) => !sameJson(value[key], defaults[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, value[key]])) as Partial<Value>;
}

/** The shortest options that give a setup again. Replays and high scores store their JSON, so the keys' order is fixed. */
export function compactOptions(setup: Setup): GameOptions {
  const name = setup.rules.extends;
  const rules = { extends: name, ...setup.ruleSet.defaults, ...NO_ADDITIONS };
  const options = differences<GameOptions>(setup, {
    rules,
    board: [],
    pieces: '',
    mode: { type: 'marathon' },
    seed: 0,
    startLevel: setup.ruleSet.firstLevel,
    handling: DEFAULT_HANDLING,
    practice: false,
    hold: null,
    takeover: false,
  });
  if (options.rules)
    options.rules = {
      extends: name,
      ...differences<Rules>(setup.rules, rules),
      ...(setup.code && { [CODE]: setup.code }),
    };
  else if (name !== DEFAULT_RULES) options.rules = name;
  return options;
}
