'use client';

import { forwardRef } from 'react';
import { useChoices } from '../../hooks/use-choices.js';
import { useGame, useGameActions } from '../../hooks/use-game.js';
import { useMenu } from '../../hooks/use-menu.js';
import { useMessages } from '../../hooks/use-messages.js';
import { ChoiceFields } from './ChoiceFields.js';
import { HowToPlay, Screen, SheetButtons, useHasChoices, type ScreenProps } from './screen-parts.js';

/** The first screen: the title, the player's `choices`, and the Start button. */
export const StartScreen = Object.assign(
  forwardRef<HTMLDivElement, ScreenProps>(function StartScreen({ title, children, ...rest }, ref) {
    const words = useMessages();
    const mode = useGame((state) => state.mode);
    const { play } = useGameActions();
    const { disabled } = useMenu();
    const { offers } = useChoices();
    const hasChoices = useHasChoices();
    const goal = offers.mode.length < 2 && words.formatGoal(mode);

    return (
      <Screen {...rest} name="tk-start-screen" ref={ref}>
        <div className="tk-title">{title === undefined ? words.game : title}</div>
        {goal && <div className="tk-start-goal">{goal}</div>}
        {hasChoices && <ChoiceFields />}
        {children}
        <button type="button" className="tk-button tk-primary" disabled={disabled} onClick={play}>
          {words.start}
        </button>
        <HowToPlay />
        <SheetButtons />
      </Screen>
    );
  }),
  { displayName: 'StartScreen' },
);
