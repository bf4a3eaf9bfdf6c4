import { quote, TetrominoError } from './error.js';

/** Returns the value if it is valid, and otherwise throws an error that calls it `name`. */
export type Check<Value> = (value: unknown, name: string) => Value;

/** Throws the `invalid-option` error for one value. */
export function throwInvalid(name: string, value: unknown, expected: string): never {
  throw new TetrominoError('invalid-option', `Invalid ${name} ${quote(value)}: expected ${expected}.`);
}

/** A whole number from `min` to `max`. */
export const integer =
  (min: number, max: number): Check<number> =>
  (value, name) =>
    Number.isInteger(value) && (value as number) >= min && (value as number) <= max
      ? (value as number)
      : throwInvalid(name, value, `a whole number from ${min} to ${max}`);

/** A whole number from 0 up. */
export const checkCount = integer(0, Number.MAX_SAFE_INTEGER);

/** One of the given values. */
export const oneOf =
  <const Value>(values: readonly Value[]): Check<Value> =>
  (value, name) =>
    values.includes(value as Value)
      ? (value as Value)
      : throwInvalid(name, value, `one of ${values.join(', ')}`);

/** True or false. */
export const boolean: Check<boolean> = oneOf([true, false]);

/** A copy of an array of `min` to `max` valid items. */
export const list =
  <Item>(item: Check<Item>, min: number, max: number): Check<Item[]> =>
  (value, name) =>
    Array.isArray(value) && value.length >= min && value.length <= max
      ? Array.from(value, (entry, index) => item(entry, `${name}[${index}]`))
      : throwInvalid(name, value, `an array of length ${min < max ? `${min} to ${max}` : min}`);

/** Whether a value is an object with named fields. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** An object with no key beyond `keys`. */
export function record(value: unknown, name: string, keys: readonly string[]): Record<string, unknown> {
  if (!isRecord(value)) throwInvalid(name, value, 'an object');
  for (const key in value) oneOf(keys)(key, `${name} key`);
  return value;
}

/** A copy of an object's defined fields, each checked, in the order of `checks`. An error puts `prefix` before a field's name. */
export function fields<Shape>(
  value: unknown,
  name: string,
  checks: { [Key in keyof Shape]: Check<Shape[Key]> },
  prefix = `${name}.`,
): Partial<Shape> {
  const given = record(value, name, Object.keys(checks));
  const result: Partial<Shape> = {};
  for (const key in checks) {
    if (given[key] !== undefined) result[key] = checks[key](given[key], prefix + key);
  }
  return result;
}
