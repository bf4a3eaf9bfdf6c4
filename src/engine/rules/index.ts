import type { RulesName } from '../types.js';
import { consoleRules } from './console.js';
import { guidelineRules } from './guideline.js';
import { nesRules } from './nes.js';
import type { RuleSet } from './rule-set.js';
import { winapiRules } from './winapi.js';

/** The built-in rule sets. */
export const RULE_SETS: Record<RulesName, RuleSet> = {
  guideline: guidelineRules,
  nes: nesRules,
  console: consoleRules,
  winapi: winapiRules,
};

/** The names of the built-in rule sets. */
export const RULE_NAMES = Object.keys(RULE_SETS) as RulesName[];
