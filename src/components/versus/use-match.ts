import { throwInvalid } from '../../engine/check.js';
import { useSeat } from '../../react/use-seat.js';
import { useSelector } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import type { MatchStatus } from '../../store/session/local-match-session.js';
import type { SessionBase, SessionControls } from '../../store/session/types.js';
import { playerNames } from '../shared/player-names.js';

/** The session of the `Versus` or `OnlineVersus` around a component. */
export function useMatchSession(): SessionBase<MatchStatus> & SessionControls {
  const { session } = useSeat('A match');
  return session.kind === 'solo'
    ? throwInvalid('session', session.kind, 'that of <Versus> or <OnlineVersus>')
    : session;
}

/** A slice of its state. */
export const useMatchState = <Slice>(selector: (state: MatchStatus) => Slice): Slice =>
  useSelector(useMatchSession(), selector);

/** The name of each seat's player. */
export const usePlayerNames = (): string[] =>
  playerNames(
    useText(),
    useMatchState(({ players }) => players),
  );
