import { useState, type ReactNode } from 'react';
import { RULE_SETS } from '../../engine/rules/index.js';
import { KitContext, useKit } from '../../hooks/context.js';
import { useVersusText } from '../../hooks/use-versus-text.js';
import { humansAmong } from '../../store/match/players.js';
import { KeyHints } from '../KeyHints.js';
import { Hints, Screen, SheetButtons } from '../screens/Screen.js';
import { Button } from '../shared/Button.js';
import { useMatch, useMatchKit, useNames } from './context.js';
import { PlayerFields } from './PlayerFields.js';

/** How to play: as in `Tetris` for one person, and for several each one's keys under their name. */
function MatchHints({ className }: { className: string }): ReactNode {
  const kit = useKit();
  const { keyMaps } = useMatchKit();
  const names = useNames();
  const humans = useMatch(({ config }) => humansAmong(config.players));
  if (humans.length < 2) return humans.length > 0 && <Hints />;
  // With no game around them, the hints leave out what was rebound for playing alone.
  return (
    <KitContext.Provider value={{ ...kit, store: undefined, root: undefined }}>
      <div className={className}>
        {humans.map((seat, index) => (
          <div key={seat} className="tk-group" role="group" aria-label={names[seat]}>
            <bdi className="tk-label">{names[seat]}</bdi>
            <KeyHints keys={{ ...keyMaps[index], start: [], pause: [] }} />
          </div>
        ))}
      </div>
    </KitContext.Provider>
  );
}

function PlayButton({ children }: { children: string }): ReactNode {
  return (
    <Button className="tk-primary" onClick={useMatchKit().play}>
      {children}
    </Button>
  );
}

/** Asks who plays, unless the host has said. */
export function MatchStartScreen(): ReactNode {
  const text = useVersusText();
  const { setPlayers } = useMatchKit();
  const wins = useMatch(({ config }) => config.wins);
  return (
    <Screen name="tk-start-screen">
      <div className="tk-title">{text('versus')}</div>
      <div>{text('firstTo', { count: wins })}</div>
      {setPlayers && <PlayerFields />}
      <PlayButton>{text('start')}</PlayButton>
      <MatchHints className="tk-group" />
      <SheetButtons />
    </Screen>
  );
}

/** Quit asks first. Its button then becomes Cancel and keeps the focus, so that pressing twice loses nothing. */
export function MatchPauseScreen(): ReactNode {
  const text = useVersusText();
  const { match } = useMatchKit();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Screen name="tk-match-pause-screen">
      <div className="tk-title">{text('paused')}</div>
      <PlayButton>{text('resume')}</PlayButton>
      <div className="tk-actions">
        <Button onClick={({ detail }) => detail > 1 || setIsAsking(!isAsking)}>
          {text(isAsking ? 'cancel' : 'quit')}
        </Button>
        {isAsking && <Button onClick={({ detail }) => detail > 1 || match.reset()}>{text('quit')}</Button>}
        {isAsking && <div role="alert">{text('giveUp')}</div>}
      </div>
      <MatchHints className="tk-boards" />
      <SheetButtons />
    </Screen>
  );
}

/** The winner, and each player's rounds, attack and pace. */
export function MatchEndScreen(): ReactNode {
  const text = useVersusText();
  const { match, setPlayers } = useMatchKit();
  const names = useNames();
  const { tallies, winner } = useMatch(({ tallies, result }) => ({ tallies, winner: result?.winner ?? 0 }));
  const perSecond = (count: number, ticks: number): number =>
    ticks > 0 ? (count * RULE_SETS.guideline.tickRate) / ticks : 0;

  return (
    <Screen name="tk-end-screen">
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
            <tr key={seat} aria-current={seat === winner || undefined}>
              <th scope="row" className="tk-name">
                <bdi>{names[seat]}</bdi>
              </th>
              <td>{text.number(wins)}</td>
              <td>{text.number(60 * perSecond(attack, ticks), 1)}</td>
              <td>{text.number(perSecond(pieces, ticks), 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <PlayButton>{text('rematch')}</PlayButton>
      <SheetButtons>
        {setPlayers && <Button onClick={match.reset}>{text('changePlayers')}</Button>}
      </SheetButtons>
    </Screen>
  );
}
