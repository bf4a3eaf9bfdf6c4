import { boolean, fields, isRecord, oneOf, record, refuse } from '../check.js';
import { practice, PRACTICE_GRAVITY } from '../practice/extension.js';
import { versus } from '../versus/extension.js';
import { OPTION_NAMES, resolveOptions, type Setup } from './setup.js';

/** The names of all options, `practice` too. */
export const ALL_OPTION_NAMES = (() => [...OPTION_NAMES, 'practice'] as const)();

const checkType = oneOf(['versus']);

function assertGuideline({ rules }: Setup, purpose: string): void {
  if (rules.extends !== 'guideline')
    refuse('rules', rules.extends, `guideline or a variant of it, for ${purpose}`);
}

function resolveWithVersus(options: Record<string, unknown>): Setup {
  const mode = isRecord(options.mode) ? options.mode : { type: options.mode };
  if (mode.type !== 'versus') return resolveOptions(options);

  fields(mode, 'mode', { type: checkType });
  const setup = resolveOptions({ ...options, mode: undefined });
  assertGuideline(setup, 'versus');
  return { ...setup, mode: Object.freeze({ type: 'versus' }), extension: versus };
}

/** `resolveOptions`, with `versus` and `practice` too. Those stand apart, so that a page of plain games loads neither. */
export function resolveAnyOptions(options: unknown): Setup {
  const given = record(options, 'options', ALL_OPTION_NAMES);
  if (!('practice' in given)) return resolveWithVersus(given);
  const { practice: isPractice = false, ...rest } = given;
  const setup = resolveWithVersus(rest);
  if (!boolean(isPractice, 'practice')) return setup;

  assertGuideline(setup, 'practice');
  if (setup.extension) refuse('mode', 'versus', 'any other, for practice');
  const rules = { ...setup.rules, gravity: PRACTICE_GRAVITY };
  return { ...resolveOptions({ ...rest, rules }), practice: true, extension: practice };
}
