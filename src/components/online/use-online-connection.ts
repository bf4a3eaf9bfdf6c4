import { createContext, useContext, useEffect, useState } from 'react';
import { listen, stopAll } from '../../dom.js';
import { colyseusAt, type Identity } from '../../online/client/colyseus.js';
import { createOnlineSession, type OnlineSession } from '../../store/session/online-session.js';
import { saveSeat, takeSeat } from '../../store/persist/online-ticket.js';
import { useLatest } from '../../react/helpers.js';

/** How a server is reached. Stories and tests put a simulated network in place of Colyseus. */
export const DialContext = createContext(colyseusAt);

/** Where to play, and as whom. */
export interface OnlineOptions extends Identity {
  readonly url: string;
  readonly code: string;
  readonly autoStart: boolean;
  /** The page has come back from a reload to a seat. */
  readonly onReturn: () => void;
}

/** A session that is in the room for as long as the component is on the page, and comes back to it after a reload. */
export function useOnlineConnection({
  url,
  code,
  name,
  token,
  autoStart,
  onReturn,
}: OnlineOptions): OnlineSession {
  const dialAt = useContext(DialContext);
  const identity = useLatest({ name, token });
  const returned = useLatest(onReturn);
  const [session] = useState(() => createOnlineSession(() => document.visibilityState !== 'hidden'));

  useEffect(() => {
    const place = `${url} ${code}`;
    session.configure(
      dialAt(url, () => identity.current),
      code,
    );
    // Later, so that StrictMode's trial unmounting does not give up the seat that a reload has kept.
    const timer = setTimeout(() => {
      const saved = takeSeat(place);
      if (!saved) return;
      session.join(saved.code, saved.ticket);
      returned.current();
    });
    return stopAll(
      () => clearTimeout(timer),
      listen(window, 'pagehide', () => {
        const seat = session.savedSeat();
        if (seat) saveSeat(place, seat);
      }),
      listen(window, 'pageshow', ({ persisted }) => persisted && takeSeat(place)),
      session.leave,
    );
  }, [session, dialAt, url, code, identity, returned]);

  useEffect(() => {
    const timer = setTimeout(
      () => autoStart && session.getState().online.screen === 'idle' && session.actions.start(),
    );
    return () => clearTimeout(timer);
  }, [session, dialAt, url, code, autoStart]);

  return session;
}
