import { isRecord, throwInvalid } from '../check.js';
import type { CustomState } from '../types.js';

/** The longest that the JSON of a state may be. It is copied for every hook. */
const MAX_STATE_LENGTH = 10_000;

function isJsonValue(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return ['string', 'boolean', 'undefined'].includes(typeof value);
  return (
    value === null || Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]'
  );
}

/** A deeply frozen copy of a state. What JSON would lose without a word, such as NaN or a Map, is refused. */
export function freezeState(state: unknown, name: string): CustomState | null {
  if (state === undefined || state === null) return null;
  if (!isRecord(state)) throwInvalid(name, state, 'an object');
  const seen: unknown[] = [];
  const json = JSON.stringify(state, function (this: Record<string, unknown>, key, value: unknown) {
    // `value` has been through any `toJSON`, which would turn a Date into text.
    const original = this[key];
    const isCircular =
      typeof original === 'object' && seen.slice(0, seen.indexOf(this) + 1).includes(original);
    if (!isJsonValue(original) || isCircular)
      throwInvalid(key ? `${name} at ${key}` : name, original, 'plain JSON');
    seen.splice(seen.indexOf(this) + 1, Infinity, original);
    return value;
  });
  if (json.length > MAX_STATE_LENGTH)
    throwInvalid(`${name} length`, json.length, `at most ${MAX_STATE_LENGTH} characters of JSON`);
  return JSON.parse(json, (_, value: unknown) => Object.freeze(value)) as CustomState;
}
