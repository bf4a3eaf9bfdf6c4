'use client';

import { forwardRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useGame, useGameActions } from '../../hooks/use-game.js';
import { useMenu } from '../../hooks/use-menu.js';
import { useMessages } from '../../hooks/use-messages.js';
import { GameName, Hints, Screen, SheetButtons, useHasChoices, type ScreenProps } from './Screen.js';

/** A game that has gone on for either of these is not given up without a question. */
const WORTH_ASKING = { seconds: 15, pieces: 10 };

/** Restart, and Quit where there are choices to go back to. */
function GiveUpButtons(): ReactNode {
  const words = useMessages();
  const { restart, disabled } = useMenu();
  const { reset } = useGameActions();
  const isWorthAsking = useGame(
    ({ ticks, tickRate, stats }) =>
      ticks / tickRate >= WORTH_ASKING.seconds || stats.pieces >= WORTH_ASKING.pieces,
  );
  const [asking, setAsking] = useState<'restart' | 'quit'>();
  const ways = useHasChoices() ? (['restart', 'quit'] as const) : (['restart'] as const);
  const actions = { restart, quit: reset };

  // The button that asked becomes Cancel and keeps the focus, so that pressing twice loses nothing.
  const button = (way: 'restart' | 'quit'): ReactNode => {
    const onClick = ({ detail }: MouseEvent): void => {
      if (detail > 1) return;
      if (asking === way) setAsking(undefined);
      else if (asking || !isWorthAsking) actions[asking ?? way]();
      else setAsking(way);
    };
    return (
      <button key={way} type="button" className="tk-button" disabled={disabled} onClick={onClick}>
        {asking === way ? words.cancel : words[asking ?? way]}
      </button>
    );
  };

  return (
    <div className="tk-actions">
      {(asking ? (['restart', 'quit'] as const) : ways).map(button)}
      {asking && <div role="alert">{words.giveUp}</div>}
    </div>
  );
}

/** The screen of a paused game. Restart and Quit ask first once the game has gone on for a while. */
export const PauseScreen = Object.assign(
  forwardRef<HTMLDivElement, ScreenProps>(function PauseScreen({ title, children, ...rest }, ref) {
    const words = useMessages();
    const { play } = useGameActions();
    const { disabled } = useMenu();
    return (
      <Screen {...rest} name="tk-pause-screen" ref={ref}>
        <GameName />
        <div className="tk-title">{title === undefined ? words.paused : title}</div>
        {children}
        <button type="button" className="tk-button tk-primary" disabled={disabled} onClick={play}>
          {words.resume}
        </button>
        <GiveUpButtons />
        <Hints />
        <SheetButtons />
      </Screen>
    );
  }),
  { displayName: 'PauseScreen' },
);
