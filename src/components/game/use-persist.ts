import { useBrowserLayoutEffect, useLatest } from '../../react/stable-values.js';
import { attachPersistence, type Persist } from '../../store/persist/attach-persistence.js';
import type { Session } from '../../store/session/types.js';

/** Applies the `persist` prop. */
export function usePersist(session: Session, persist: Persist | undefined): void {
  const latest = useLatest(persist);
  const key = typeof persist === 'object' ? persist?.key : persist;
  const isOn = !!persist;
  // `key` stands for the prop, whose object may be new on every render.
  useBrowserLayoutEffect(
    () => (latest.current ? attachPersistence(session, latest.current) : undefined),
    [session, key, isOn, latest],
  );
}
