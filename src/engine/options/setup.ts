import {
  boolean,
  fields,
  integer,
  isRecord,
  list,
  oneOf,
  record,
  throwInvalid,
  type Check,
} from '../check.js';
import { RANDOMIZERS } from '../core/randomizer.js';
import type { Plugin } from '../core/plugin.js';
import { practice, PRACTICE_GRAVITY } from '../modes/practice/plugin.js';
import { versus } from '../modes/versus/plugin.js';
import { RULE_NAMES, RULE_SETS } from '../rules/index.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { GameOptions, Handling, Mode, PieceType, Rules, RulesName } from '../types.js';
import { DEFAULT_HANDLING, DEFAULT_RULES } from './defaults.js';
import { resolveMode } from './mode.js';
import { parseBoard, parsePieces, stackHeight } from './notation.js';

/** Options that have been checked, with every default filled in. Snapshots show `rules` and `mode`, so those are frozen. */
export interface Setup {
  readonly rules: Rules;
  readonly mode: Mode;
  readonly seed: number | string;
  readonly startLevel: number;
  readonly handling: Handling;
  readonly board: readonly string[];
  readonly pieces: string;
  readonly hold: PieceType | null;
  readonly takeover: boolean;
  readonly practice: boolean;
  readonly ruleSet: RuleSet;
  readonly plugins: readonly Plugin[];
}

/** The names of all options. */
export const OPTION_NAMES = [
  'rules',
  'mode',
  'seed',
  'startLevel',
  'handling',
  'board',
  'pieces',
  'hold',
  'takeover',
  'practice',
] as const;

/** The names of the parts of a handling. */
export const HANDLING_PARTS = Object.keys(DEFAULT_HANDLING) as (keyof Handling)[];

/** The highest value of each part of a handling. It fits two digits of a replay. */
export const MAX_HANDLING = 4000;

/** The most ticks that any delay may last. */
const MAX_DELAY = 1_000_000;

/** `base` with the given parts of a handling checked and put in. */
export const resolveHandling = (handling: unknown, base = DEFAULT_HANDLING): Handling =>
  Object.assign(
    { ...base },
    fields(handling, 'handling', {
      das: integer(0, MAX_HANDLING),
      arr: integer(0, MAX_HANDLING),
      softDropFactor: integer(1, MAX_HANDLING),
    }),
  );

const smoothGravity: Check<number> = (value, name) =>
  value === 0 || (typeof value === 'number' && value >= 0.001 && value <= MAX_DELAY)
    ? value
    : throwInvalid(name, value, `0, or a number from 0.001 to ${MAX_DELAY}`);

function freezeRules(rules: Rules): Rules {
  Object.freeze(rules.gravity);
  Object.freeze(rules.lineScores);
  return Object.freeze(rules);
}

const checkName = oneOf(RULE_NAMES);
const namedRules: Partial<Record<RulesName, Rules>> = {};

function resolveRules(given: unknown): Rules {
  if (!isRecord(given)) {
    const name = checkName(given, 'rules');
    return (namedRules[name] ??= freezeRules({ extends: name, ...RULE_SETS[name].defaults }));
  }

  const name = checkName(given.extends, 'rules.extends');
  const { defaults, modern } = RULE_SETS[name];
  const checks = {
    extends: checkName,
    width: integer(4, 40),
    height: integer(4, 40),
    previews: integer(0, 7),
    hold: boolean,
    ghost: boolean,
    randomizer: oneOf(Object.keys(RANDOMIZERS)),
    gravity: list(modern ? smoothGravity : integer(1, MAX_DELAY), 1, 100),
    lockDelay: integer(0, MAX_DELAY),
    lineScores: list(integer(0, 1_000_000), 4, 4),
    ...(defaults.speedUp && { speedUp: oneOf(['steps', 'pieces']) }),
  };
  return freezeRules({ extends: name, ...defaults, ...fields(given, 'rules', checks) } as Rules);
}

function assertGuideline(rules: Rules, purpose: string): void {
  if (rules.extends !== 'guideline')
    throwInvalid('rules', rules.extends, `guideline or a variant of it, for ${purpose}`);
}

function practiceRulesOf(rules: Rules): Rules {
  assertGuideline(rules, 'practice');
  return freezeRules({ ...rules, gravity: PRACTICE_GRAVITY });
}

function levelRangeOf(rules: Rules): { first: number; last: number } {
  const { firstLevel, lastLevel } = RULE_SETS[rules.extends];
  return { first: firstLevel, last: Math.max(lastLevel, firstLevel + rules.gravity.length - 1) };
}

function resolveBoard(board: unknown, { width, height }: Rules): string[] {
  const rows = parseBoard(board, width);
  const tall = stackHeight(rows);
  if (tall > height) throwInvalid('board height', tall, `at most ${height} rows`);
  return rows.slice(rows.length - tall);
}

function resolveHold(hold: unknown, rules: Rules): PieceType | null {
  const letter = hold === null ? '' : parsePieces(hold, 'hold');
  if (letter.length > 1) throwInvalid('hold', hold, 'one letter');
  if (letter && !rules.hold) throwInvalid('hold', hold, 'none, as these rules have no hold');
  return (letter || null) as PieceType | null;
}

/** The levels that a game with these rules can start on. */
export const levelsOf = (rules: GameOptions['rules'] = DEFAULT_RULES): { first: number; last: number } =>
  levelRangeOf(resolveRules(rules));

/** Checks options, and throws a `TetrominoError` that names the first bad one. */
export function resolveOptions(options: unknown): Setup {
  const given = record(options, 'options', OPTION_NAMES);
  const {
    rules: rulesOption = DEFAULT_RULES,
    mode = 'marathon',
    seed = 0,
    handling = {},
    board = [],
    pieces = '',
    hold = null,
    takeover = false,
    practice: practiceOption = false,
  } = given;
  const isPractice = boolean(practiceOption, 'practice');
  const rules = isPractice ? practiceRulesOf(resolveRules(rulesOption)) : resolveRules(rulesOption);
  const { first, last } = levelRangeOf(rules);
  const { startLevel = first } = given;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) throwInvalid('seed', seed, 'a number or a string');
  const start = { rules, board: resolveBoard(board, rules), pieces: parsePieces(pieces) };
  const resolvedMode = Object.freeze(resolveMode(mode, start));
  const isVersus = resolvedMode.type === 'versus';
  if (isVersus) assertGuideline(rules, 'versus');
  if (isVersus && isPractice) throwInvalid('mode', 'versus', 'any other, for practice');
  // Spelled out, as a spread here gives each setup a hidden class of its own and slows every game.
  return {
    rules,
    board: start.board,
    pieces: start.pieces,
    hold: resolveHold(hold, rules),
    takeover: boolean(takeover, 'takeover'),
    mode: resolvedMode,
    seed: seed as Setup['seed'],
    startLevel: integer(first, last)(startLevel, 'startLevel'),
    handling: resolveHandling(handling),
    practice: isPractice,
    ruleSet: RULE_SETS[rules.extends],
    plugins: [isPractice && practice, isVersus && versus].filter((plugin) => !!plugin),
  };
}

/** Whether options make a game. */
export function areValid(options: GameOptions): boolean {
  try {
    return !!resolveOptions(options);
  } catch {
    return false;
  }
}
