'use client';

import { createContext, useContext } from 'react';
import { storeLinkOf } from '../store/link.js';
import { useKit, useStore } from './context.js';

/** A page that covers the game, with a way back. */
export type SheetName = 'settings' | 'highScores' | 'replay';

/** What the buttons of a screen can do, beside the game's actions. */
export interface MenuControls {
  /** The sheets that can be opened now. There are none outside a `Menu`. */
  readonly sheets: readonly SheetName[];
  open: (sheet: SheetName) => void;
  close: () => void;
  /** Gives the game up and begins another as `actions.play` does: with the countdown and the focus. */
  restart: () => void;
  /** Whether the `paused` prop is keeping any game from starting. */
  readonly disabled: boolean;
  /** Whether this is a practice game, in which `actions.undo` works. */
  readonly isPractice: boolean;
}

/** What a `Menu` gives its screens. */
export const SheetsContext = createContext<Pick<MenuControls, 'sheets' | 'open' | 'close'>>({
  sheets: [],
  open() {},
  close() {},
});

/** Opens the sheets of the `Menu` around a screen, and restarts its game. */
export function useMenu(): MenuControls {
  const { playAnew, play } = storeLinkOf(useStore('useMenu'));
  return {
    ...useContext(SheetsContext),
    restart: playAnew,
    isPractice: !!play.setup.practice,
    disabled: !!useKit().root?.paused,
  };
}
