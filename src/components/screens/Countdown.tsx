import type { ReactNode } from 'react';
import { describeRound, playerNames } from '../../react/player-names.js';
import { useSelector } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import type { Session } from '../../store/session/types.js';

/** The seconds that are left, or between the rounds of a match, who has won the last one. */
export function Countdown({ session, seconds }: { session: Session; seconds: number }): ReactNode {
  const text = useText();
  const { players, roundWinner } = useSelector(session, ({ players, match }) => ({
    players,
    roundWinner: match?.roundWinner,
  }));
  return roundWinner === undefined ? (
    <div key={seconds} className="tk-countdown" aria-hidden>
      {text.number(seconds)}
    </div>
  ) : (
    <div className="tk-card tk-title tk-name">
      {describeRound(text, playerNames(text, players), roundWinner)}
    </div>
  );
}
