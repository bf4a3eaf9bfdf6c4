import { createContext, useContext, useEffect, useRef, useState, type RefObject } from 'react';
import { listen, stopAll } from '../../dom.js';
import { colyseusTransport, type Identity } from '../../online/client/colyseus.js';
import { foldCode, trimCode } from '../../online/room-code.js';
import { useLatest } from '../../react/stable-values.js';
import { saveSeat, takeSeat } from '../../store/persist/online-seat.js';
import { createOnlineSession, type OnlineSession } from '../../store/session/online-session.js';

/** How a server is reached. Stories and tests put a simulated network in place of Colyseus. */
export const TransportContext = createContext(colyseusTransport);

/** Where to play, and as whom. */
export interface OnlineOptions extends Identity {
  readonly url: string;
  readonly code: string;
  readonly autoStart: boolean;
  /** The component's outer element. */
  readonly element: RefObject<HTMLElement | null>;
  /** Called when a saved seat is rejoined. */
  readonly onSeatRestored: () => void;
}

/** Saves the seat when the page goes away, and goes back to a saved one when a page opens. */
function useSavedSeat(session: OnlineSession, roomKey: string, onRestored: () => void): void {
  const latestOnRestored = useLatest(onRestored);
  useEffect(() => {
    function restore(): void {
      const saved = session.getState().online.screen === 'idle' && takeSeat(roomKey);
      if (!saved) return;
      session.restore(saved);
      latestOnRestored.current();
    }

    function onPageHide(): void {
      const seat = session.savedSeat();
      if (seat) saveSeat(roomKey, seat);
      session.suspend();
    }

    /** Back from the browser's cache. Another tab may have taken the seat since, so only the ticket leads to it. */
    function onPageShow({ persisted }: PageTransitionEvent): void {
      if (!persisted || !session.savedSeat()) return session.resume();
      session.leave();
      restore();
    }

    // Deferred, so that StrictMode's extra run of the effects does not connect twice.
    const timer = setTimeout(restore);
    return stopAll(
      () => clearTimeout(timer),
      listen(window, 'pagehide', onPageHide),
      listen(window, 'pageshow', onPageShow),
    );
  }, [session, roomKey, latestOnRestored]);
}

/** A session that is in the room for as long as the component is on the page. */
export function useOnlineConnection(options: OnlineOptions): OnlineSession {
  const { url, code, name, token, autoStart, element, onSeatRestored } = options;
  const transport = useContext(TransportContext);
  const identity = useLatest({ name, token });
  const [session] = useState(() => createOnlineSession(() => document.visibilityState !== 'hidden'));
  const roomKey = `${url} ${foldCode(code)}`;

  const configuredKey = useRef<string>(undefined);
  useEffect(() => {
    // Effects also run again when a hidden `<Activity>` is shown, and that must not leave the room.
    if (configuredKey.current === roomKey) return;
    configuredKey.current = roomKey;
    session.configure(
      transport(url, () => identity.current),
      trimCode(code),
    );
  }, [session, transport, url, code, roomKey, identity]);

  useEffect(() => {
    const root = element.current;
    session.resume();
    // An unmounted element has left the document by now, and one that `<Activity>` has hidden has not.
    return () => (root?.isConnected ? session.suspend() : session.leave());
  }, [session, element]);

  useSavedSeat(session, roomKey, onSeatRestored);

  useEffect(() => {
    const timer = setTimeout(
      () => autoStart && session.getState().online.screen === 'idle' && session.actions.start(),
    );
    return () => clearTimeout(timer);
  }, [session, roomKey, autoStart]);

  return session;
}
