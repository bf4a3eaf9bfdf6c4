import { throwMissingProvider } from '../../react/context.js';
import { useSeat } from '../../react/use-seat.js';
import { useSelector } from '../../react/use-state.js';
import type { OnlineSession } from '../../store/session/online-session.js';
import type { OnlineStatus } from '../../store/session/online-state.js';

/** The session of the `OnlineVersus` around a component. */
export function useOnlineSession(): OnlineSession {
  const { session } = useSeat('An online match');
  return session.kind === 'online' ? session : throwMissingProvider('An online match');
}

/** What its screens and notices say. */
export type OnlineView = Pick<OnlineStatus, 'online' | 'match' | 'players'>;

/** That much of its state, which no tick changes. */
export const useOnlineView = (): OnlineView =>
  useSelector(useOnlineSession(), ({ online, match, players }) => ({ online, match, players }));
