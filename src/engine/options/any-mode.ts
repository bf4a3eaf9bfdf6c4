import { fields, isRecord, oneOf, refuse } from '../check.js';
import { versus } from '../versus/extension.js';
import { resolveOptions, type Setup } from './setup.js';

const checkType = /* @__PURE__ */ oneOf(['versus']);

/** `resolveOptions`, with `versus` too. That stands apart, so that a page of games for one loads none of it. */
export function resolveAnyOptions(options: unknown): Setup {
  if (!isRecord(options)) return resolveOptions(options);
  const mode = isRecord(options.mode) ? options.mode : { type: options.mode };
  if (mode.type !== 'versus') return resolveOptions(options);

  fields(mode, 'mode', { type: checkType });
  const setup = resolveOptions({ ...options, mode: undefined });
  const name = setup.rules.extends;
  if (name !== 'guideline') refuse('rules', name, 'guideline or a variant of it, for versus');
  return { ...setup, mode: Object.freeze({ type: 'versus' }), extension: versus };
}
