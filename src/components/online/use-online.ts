import { throwInvalid } from '../../engine/check.js';
import { useSeat } from '../../react/use-seat.js';
import { useSelector } from '../../react/use-selector.js';
import type { OnlineSession } from '../../store/session/online-session.js';
import type { OnlineStatus } from '../../store/session/online-state.js';

/** The session of the `OnlineVersus` around a component. */
export function useOnlineSession(): OnlineSession {
  const { session } = useSeat('An online match');
  return session.kind === 'online'
    ? session
    : throwInvalid('session', session.kind, 'that of <OnlineVersus>');
}

/** The state that the screens and notices show. */
export type OnlineView = Pick<OnlineStatus, 'online' | 'match' | 'players'>;

/** Selects that state. No tick changes it, so moves cause no render. */
export const useOnlineView = (): OnlineView =>
  useSelector(useOnlineSession(), ({ online, match, players }) => ({ online, match, players }));
