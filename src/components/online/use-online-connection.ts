import { createContext, useContext, useEffect, useState } from 'react';
import { listen, stopAll } from '../../dom.js';
import { colyseusTransport, type Identity } from '../../online/client/colyseus.js';
import { createOnlineSession, type OnlineSession } from '../../store/session/online-session.js';
import { saveSeat, takeSeat } from '../../store/persist/online-seat.js';
import { useLatest } from '../../react/stable-values.js';

/** How a server is reached. Stories and tests put a simulated network in place of Colyseus. */
export const TransportContext = createContext(colyseusTransport);

/** Where to play, and as whom. */
export interface OnlineOptions extends Identity {
  readonly url: string;
  readonly code: string;
  readonly autoStart: boolean;
  /** Called when a saved seat is rejoined after a reload. */
  readonly onSeatRestored: () => void;
}

/** A session that is in the room for as long as the component is on the page, and comes back to it after a reload. */
export function useOnlineConnection({
  url,
  code,
  name,
  token,
  autoStart,
  onSeatRestored,
}: OnlineOptions): OnlineSession {
  const transport = useContext(TransportContext);
  const identity = useLatest({ name, token });
  const seatRestored = useLatest(onSeatRestored);
  const [session] = useState(() => createOnlineSession(() => document.visibilityState !== 'hidden'));

  useEffect(() => {
    const roomKey = `${url} ${code}`;
    session.configure(
      transport(url, () => identity.current),
      code,
    );
    // Deferred, so that StrictMode's extra unmount does not give up the seat that was saved before a reload.
    const timer = setTimeout(() => {
      const saved = takeSeat(roomKey);
      if (!saved) return;
      session.join(saved.code, saved.reconnectToken);
      seatRestored.current();
    });
    return stopAll(
      () => clearTimeout(timer),
      listen(window, 'pagehide', () => {
        const seat = session.savedSeat();
        if (seat) saveSeat(roomKey, seat);
      }),
      listen(window, 'pageshow', ({ persisted }) => persisted && takeSeat(roomKey)),
      session.leave,
    );
  }, [session, transport, url, code, identity, seatRestored]);

  useEffect(() => {
    const timer = setTimeout(
      () => autoStart && session.getState().online.screen === 'idle' && session.actions.start(),
    );
    return () => clearTimeout(timer);
  }, [session, transport, url, code, autoStart]);

  return session;
}
