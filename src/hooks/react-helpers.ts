import {
  useCallback,
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { reuse } from '../engine/equal.js';
import { report } from '../report.js';
import type { Source } from '../store/types.js';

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
export function useByValue<Value>(value: Value): Value {
  // eslint-disable-next-line react-hooks/exhaustive-deps, react-hooks/use-memo -- the JSON stands for the value
  return useMemo(() => value, [fingerprintOf(value)]);
}

/** The props that are not undefined, keeping their identity for as long as their JSON stays the same. */
export const useDefined = <Props extends object>(props: Props): Partial<Props> =>
  useByValue(
    Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined)) as Partial<Props>,
  );

/** A lasting function that calls the newest `listener`, and reports its errors instead of throwing. */
export function useGuarded<Values extends unknown[]>(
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

/** A module that is fetched once it is `wanted`; undefined until it has come. If it cannot, the error is reported. */
export function useLazy<Module>(load: () => Promise<Module>, wanted: unknown): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (wanted && !module) load().then(setModule, report);
  }, [load, wanted, module]);
  return wanted ? module : undefined;
}

/** The subscription of a source that never changes. */
export const subscribeToNothing = () => (): void => {};

/** A slice of a zustand store, compared shallowly; undefined while there is no store. */
export function useSlice<State, Slice>(
  source: Source<State> | undefined,
  selector: (state: State) => Slice,
): Slice | undefined {
  const cache = useRef<{ state: State; selector: unknown; slice: Slice }>(undefined);

  // Selects once for each state, so that even a selector that returns fresh nested data settles.
  function select(state: State | undefined): Slice | undefined {
    if (!state) return;
    const last = cache.current;
    if (last?.state === state && last.selector === selector) return last.slice;
    return (cache.current = { state, selector, slice: reuse(last?.slice, selector(state)) }).slice;
  }

  return useSyncExternalStore(
    source?.subscribe ?? subscribeToNothing,
    () => select(source?.getState()),
    () => select(source?.getInitialState()),
  );
}
