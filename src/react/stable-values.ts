import { useCallback, useEffect, useInsertionEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { report } from '../report.js';

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** A ref to the value from the newest render, for listeners that outlive a render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

function fingerprintOf(value: unknown): unknown {
  try {
    return JSON.stringify(value);
  } catch {
    // It is no plain data, which is for whoever reads it to say.
    return value;
  }
}

/** Plain data that keeps its identity for as long as its JSON stays the same. */
export function useStableValue<Value>(value: Value): Value {
  // eslint-disable-next-line react-hooks/exhaustive-deps, react-hooks/use-memo -- the JSON stands for the value
  return useMemo(() => value, [fingerprintOf(value)]);
}

/** The props that are not undefined, keeping their identity for as long as their JSON stays the same. */
export const useDefinedProps = <Props extends object>(props: Props): Partial<Props> =>
  useStableValue(
    Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined)) as Partial<Props>,
  );

/** A lasting function that calls the newest `listener`, and reports its errors instead of throwing. */
export function useSafeCallback<Values extends unknown[]>(
  listener: ((...values: Values) => void) | undefined,
): (...values: Values) => void {
  const latest = useLatest(listener);
  return useCallback(
    (...values) => {
      try {
        latest.current?.(...values);
      } catch (error) {
        report(error);
      }
    },
    [latest],
  );
}
