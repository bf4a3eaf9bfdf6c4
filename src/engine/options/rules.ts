import { HARD_DROP } from '../buttons.js';
import { boolean, fields, integer, isRecord, list, oneOf, throwInvalid, type Check } from '../check.js';
import { checkId, CODE, splitCode, type RulesWithCode } from '../coded-rules/code.js';
import { RANDOMIZERS } from '../core/randomizer.js';
import { pieceLettersOf } from '../rules/compile.js';
import { RULE_NAMES, RULE_SETS } from '../rules/index.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Rules, RulesName } from '../types.js';
import { parsePieces } from './notation.js';
import { assertShapesFit, checkShapes } from './shapes.js';

/** The most ticks that any delay may last. */
export const MAX_DELAY = 1_000_000;
const MAX_BAG = 1000;

const smoothGravity: Check<number> = (value, name) =>
  value === 0 || (typeof value === 'number' && value >= 0.001 && value <= MAX_DELAY)
    ? value
    : throwInvalid(name, value, `0, or a number from 0.001 to ${MAX_DELAY}`);

/** The ticks per row that a rule set can play at. */
export const gravityOf = ({ modern }: RuleSet): Check<number> =>
  modern ? smoothGravity : integer(1, MAX_DELAY);

function checkBag(bag: unknown, letters: string): string {
  const checked = parsePieces(bag, 'rules.bag', letters);
  return checked && checked.length <= MAX_BAG
    ? checked
    : throwInvalid('rules.bag', bag, `1 to ${MAX_BAG} letters`);
}

/** Rules that a snapshot can show. */
export function freezeRules(rules: Rules): Rules {
  Object.freeze(rules.gravity);
  Object.freeze(rules.lineScores);
  return Object.freeze(rules);
}

const checkName = oneOf(RULE_NAMES);
const namedRules: Partial<Record<RulesName, Rules>> = {};

/** Checks the `rules` option, and spells it out. Rules that it has returned may be given to it again. */
export function resolveRules(given: unknown): RulesWithCode {
  if (!isRecord(given)) {
    const name = checkName(given, 'rules');
    return (namedRules[name] ??= freezeRules({ extends: name, ...RULE_SETS[name].defaults }));
  }

  const name = checkName(given.extends, 'rules.extends');
  const ruleSet = RULE_SETS[name];
  const [data, code] = splitCode(given);
  const { shapes, bag, hardDrop, id, ...changes } = fields(data, 'rules', {
    extends: checkName,
    width: integer(4, 40),
    height: integer(4, 40),
    previews: integer(0, 7),
    hold: boolean,
    ghost: boolean,
    randomizer: oneOf(Object.keys(RANDOMIZERS) as Rules['randomizer'][]),
    gravity: list(gravityOf(ruleSet), 1, 100),
    lockDelay: integer(0, MAX_DELAY),
    lineScores: list(integer(0, 1_000_000), 4, 40),
    ...(ruleSet.defaults.speedUp && { speedUp: oneOf(['steps', 'pieces']) }),
    shapes: checkShapes,
    bag: (letters) => letters,
    hardDrop: boolean,
    id: checkId,
  });
  const rules = {
    extends: name,
    ...ruleSet.defaults,
    ...changes,
    // These are left out where they change nothing, so that the replay keeps to an older format.
    ...(shapes && Object.keys(shapes).length > 0 && { shapes }),
    ...(bag !== undefined && { bag: checkBag(bag, pieceLettersOf({ shapes })) }),
    ...(hardDrop === !(ruleSet.buttons & HARD_DROP) && { hardDrop }),
    ...(code && { id, [CODE]: code }),
  } as Rules;
  assertShapesFit(rules);
  return freezeRules(rules);
}
