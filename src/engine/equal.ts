const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | null)?.constructor === Object;

/** `previous` if it is shallowly equal to `next`, so that unchanged data keeps its identity. */
export function reuse<Value>(previous: Value | undefined, next: Value): Value {
  if (previous === next || !isPlain(previous) || !isPlain(next)) return next;
  for (const key in next) if (!Object.is(previous[key], next[key])) return next;
  for (const key in previous) if (!(key in next)) return next;
  return previous;
}

/** Whether two pieces of plain data, with their keys in the same order, are the same. */
export const sameJson = (a: unknown, b: unknown): boolean =>
  reuse(a, b) === a || JSON.stringify(a) === JSON.stringify(b);
