import { useRef } from 'react';
import type { Status } from '../../engine/types.js';
import type { Session } from '../../store/session/types.js';
import { useBrowserLayoutEffect, useSafeCallback } from '../../react/stable-values.js';

/** Calls the newest `listener` with each new status, and with one that came while React had the game hidden. */
export function useStatusChange(session: Session, listener: ((status: Status) => void) | undefined): void {
  const safeListener = useSafeCallback(listener);
  const reported = useRef<{ session: Session; status: Status }>(undefined);
  useBrowserLayoutEffect(() => {
    function check(): void {
      const { status } = session.getState();
      const before = reported.current;
      reported.current = { session, status };
      if (before?.session === session && before.status !== status) safeListener(status);
    }
    check();
    return session.subscribe(check);
  }, [session, safeListener]);
}
