'use client';

import { forwardRef } from 'react';
import { useGame, useGameActions } from '../../hooks/use-game.js';
import { useMenu } from '../../hooks/use-menu.js';
import { useMessages } from '../../hooks/use-messages.js';
import { GiveUpButtons } from './GiveUpButtons.js';
import {
  GameName,
  HowToPlay,
  Screen,
  SheetButtons,
  useHasChoices,
  type ScreenProps,
} from './screen-parts.js';

/** A game that has gone on for either of these is not given up without a question. */
const WORTH_ASKING = { seconds: 15, pieces: 10 };

/** The screen of a paused game. Restart and Quit ask first once the game has gone on for a while. */
export const PauseScreen = Object.assign(
  forwardRef<HTMLDivElement, ScreenProps>(function PauseScreen({ title, children, ...rest }, ref) {
    const words = useMessages();
    const { play, reset } = useGameActions();
    const { restart, disabled } = useMenu();
    const hasChoices = useHasChoices();
    const isWorthAsking = useGame(
      ({ ticks, tickRate, stats }) =>
        ticks / tickRate >= WORTH_ASKING.seconds || stats.pieces >= WORTH_ASKING.pieces,
    );
    return (
      <Screen {...rest} name="tk-pause-screen" ref={ref}>
        <GameName />
        <div className="tk-title">{title === undefined ? words.paused : title}</div>
        {children}
        <button type="button" className="tk-button tk-primary" disabled={disabled} onClick={play}>
          {words.resume}
        </button>
        <GiveUpButtons
          actions={hasChoices ? { restart, quit: reset } : { restart }}
          asksFirst={isWorthAsking}
        />
        <HowToPlay />
        <SheetButtons />
      </Screen>
    );
  }),
  { displayName: 'PauseScreen' },
);
