import { createContext, useContext, useEffect, useState } from 'react';
import { listen, stopAll } from '../input/dom.js';
import { colyseusAt, type Identity } from '../store/online/colyseus.js';
import { createOnlineStore, type OnlineStore } from '../store/online/online-store.js';
import { saveSeat, takeSeat } from '../store/online/ticket.js';
import { useLatest } from './react-helpers.js';

/** How a server is reached. Stories and tests put a simulated network in place of Colyseus. */
export const DialContext = createContext(colyseusAt);

/** Where to play, and as whom. */
export interface OnlinePlace extends Identity {
  readonly url: string;
  readonly code: string;
  readonly autoStart: boolean;
  /** The page has come back from a reload to a seat. */
  readonly onReturn: () => void;
}

/** A store that is in the room for as long as the component is on the page, and comes back to it after a reload. */
export function useOnlineStore({ url, code, name, token, autoStart, onReturn }: OnlinePlace): OnlineStore {
  const dialAt = useContext(DialContext);
  const identity = useLatest({ name, token });
  const returned = useLatest(onReturn);
  const [store] = useState(() => createOnlineStore(() => document.visibilityState !== 'hidden'));

  useEffect(() => {
    const place = `${url} ${code}`;
    store.aim(
      dialAt(url, () => identity.current),
      code,
    );
    // Later, so that StrictMode's trial unmounting does not give up the seat that a reload has kept.
    const timer = setTimeout(() => {
      const saved = takeSeat(place);
      if (!saved) return;
      store.join(saved.code, saved.ticket);
      returned.current();
    });
    return stopAll(
      () => clearTimeout(timer),
      listen(window, 'pagehide', () => {
        const seat = store.savedSeat();
        if (seat) saveSeat(place, seat);
      }),
      listen(window, 'pageshow', ({ persisted }) => persisted && takeSeat(place)),
      store.leave,
    );
  }, [store, dialAt, url, code, identity, returned]);

  useEffect(() => {
    const timer = setTimeout(() => autoStart && store.getState().screen === 'idle' && store.play());
    return () => clearTimeout(timer);
  }, [store, dialAt, url, code, autoStart]);

  return store;
}
