import type { ReactNode } from 'react';
import { RULE_SETS } from '../../engine/rules/index.js';
import { useText } from '../../react/use-text.js';
import { localPlayerSeats } from '../../store/session/players.js';
import { Screen } from '../screens/screen-parts.js';
import { useMatchState, usePlayerNames } from '../../react/use-match-session.js';

/** The winner, each player's rounds, attack and pace, any `remarks`, and then the buttons that are its children. */
export function ResultScreen({ remarks, children }: { remarks?: ReactNode; children: ReactNode }): ReactNode {
  const text = useText();
  const names = usePlayerNames();
  const { tallies, winner, ownSeat } = useMatchState(({ match, players }) => ({
    tallies: match.tallies,
    winner: match.result?.winner ?? 0,
    // Of several people at one screen, none is "you".
    ownSeat: localPlayerSeats(players).length === 1 ? localPlayerSeats(players)[0] : undefined,
  }));
  const perSecond = (count: number, ticks: number): number =>
    ticks > 0 ? (count * RULE_SETS.guideline.tickRate) / ticks : 0;

  return (
    <Screen name="tk-end-screen">
      {ownSeat !== undefined && (
        <div className="tk-label">{text(winner === ownSeat ? 'completed' : 'youLose')}</div>
      )}
      <div className="tk-title tk-name">{text('matchWinner', { name: names[winner] })}</div>
      <table className="tk-table tk-minor">
        <thead className="tk-label">
          <tr>
            <td />
            {(['rounds', 'attackRate', 'pace'] as const).map((column) => (
              <th key={column}>{text(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ wins, attack, pieces, ticks }, seat) => (
            <tr key={seat} aria-current={seat === ownSeat || undefined}>
              <th scope="row" className="tk-name">
                <bdi>{names[seat]}</bdi>
                {seat === ownSeat && names[seat] !== text('ownName') && (
                  <span className="tk-you"> ({text('you')})</span>
                )}
              </th>
              <td>{text.number(wins)}</td>
              <td>{text.number(60 * perSecond(attack, ticks), 1)}</td>
              <td>{text.number(perSecond(pieces, ticks), 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {remarks}
      <div className="tk-screen">{children}</div>
    </Screen>
  );
}
