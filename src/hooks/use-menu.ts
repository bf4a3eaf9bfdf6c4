'use client';

import { useContext } from 'react';
import { useGameContext } from '../react/context.js';
import { SheetsContext, type SheetControls } from '../react/sheets-context.js';
import { useSeat } from '../react/use-seat.js';
import { useSummary } from '../react/use-selector.js';

/** What the buttons of a screen can do, beside the game's actions. */
export interface MenuControls extends SheetControls {
  /** Gives the game up and begins another as `actions.play` does: with the countdown and the focus. */
  restart: () => void;
  /** Whether the `paused` prop is keeping any game from starting. */
  readonly disabled: boolean;
  /** Whether this is a practice game, in which `actions.undo` works. */
  readonly isPractice: boolean;
}

/** Opens the sheets of the `Menu` around a screen, and restarts its game. */
export function useMenu(): MenuControls {
  const seat = useSeat('useMenu');
  return {
    ...useContext(SheetsContext),
    restart: seat.session.restartWithCountdown,
    isPractice: useSummary(seat, ({ setup }) => setup.practice),
    disabled: !!useGameContext().root?.paused,
  };
}
