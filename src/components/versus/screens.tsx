import { useState, type ReactNode } from 'react';
import { KitContext, useKit } from '../../hooks/context.js';
import { useVersusText } from '../../hooks/use-versus-text.js';
import { humansAmong, type Player } from '../../store/match/players.js';
import { KeyHints } from '../parts/KeyHints.js';
import { Hints, Screen, SheetButtons } from '../screens/Screen.js';
import { Button } from '../shared/Button.js';
import { useMatch, useMatchKit, useNames } from './context.js';
import { PlayerFields } from './PlayerFields.js';
import { ResultScreen } from './ResultScreen.js';

interface ScreenActions {
  /** Starts or resumes, and gives the game the focus. */
  play: () => void;
  reset: () => void;
  /** Undefined where the host has said who plays. */
  setPlayers: ((players: readonly Player[]) => void) | undefined;
}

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

/** Asks who plays, unless the host has said. */
function MatchStartScreen({ play, setPlayers }: ScreenActions): ReactNode {
  const text = useVersusText();
  const wins = useMatch(({ config }) => config.wins);
  return (
    <Screen name="tk-start-screen">
      <div className="tk-title">{text('versus')}</div>
      <div>{text('firstTo', { count: wins })}</div>
      {setPlayers && <PlayerFields play={play} setPlayers={setPlayers} />}
      <Button className="tk-primary" onClick={play}>
        {text('start')}
      </Button>
      <MatchHints className="tk-group" />
      <SheetButtons />
    </Screen>
  );
}

/** Quit asks first. Its button then becomes Cancel and keeps the focus, so that pressing twice loses nothing. */
function MatchPauseScreen({ play, reset }: ScreenActions): ReactNode {
  const text = useVersusText();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Screen name="tk-match-pause-screen">
      <div className="tk-title">{text('paused')}</div>
      <Button className="tk-primary" onClick={play}>
        {text('resume')}
      </Button>
      <div className="tk-actions">
        <Button onClick={({ detail }) => detail > 1 || setIsAsking(!isAsking)}>
          {text(isAsking ? 'cancel' : 'quit')}
        </Button>
        {isAsking && <Button onClick={({ detail }) => detail > 1 || reset()}>{text('quit')}</Button>}
        {isAsking && <div role="alert">{text('giveUp')}</div>}
      </div>
      <MatchHints className="tk-boards" />
      <SheetButtons />
    </Screen>
  );
}

function MatchEndScreen({ play, reset, setPlayers }: ScreenActions): ReactNode {
  const text = useVersusText();
  return (
    <ResultScreen>
      <Button className="tk-primary" onClick={play}>
        {text('rematch')}
      </Button>
      <SheetButtons>{setPlayers && <Button onClick={reset}>{text('changePlayers')}</Button>}</SheetButtons>
    </ResultScreen>
  );
}

const SCREENS = {
  ready: MatchStartScreen,
  playing: undefined,
  paused: MatchPauseScreen,
  over: MatchEndScreen,
};

/** The screen of a match at one screen, for its status. */
export function MatchScreen(actions: ScreenActions): ReactNode {
  const Current = SCREENS[useMatch(({ status }) => status)];
  return Current && <Current {...actions} />;
}
