import { bitOf } from '../engine/buttons.js';
import { linkOf } from '../engine/link.js';
import type { Button, Game, GameState } from '../engine/types.js';

/** What an input device needs of a game. A game store is one. */
export interface Controls {
  getState: () => GameState & {
    actions: Pick<Game, 'start' | 'pause' | 'resume' | 'press' | 'release'> & { restart: () => void };
  };
  subscribe: (listener: (state: GameState, before: GameState) => void) => () => void;
}

/** Whether the game's rules have a button. */
export const hasButton = (controls: Controls, button: Button): boolean =>
  !!(linkOf(controls).buttons & bitOf(button));

/** Whether the game is being played now. */
export const isPlaying = (controls: Controls): boolean => controls.getState().status === 'playing';

/** The `start` command: starts, resumes or plays again. */
export function playOn(controls: Controls): void {
  const { status, actions } = controls.getState();
  if (status === 'over') actions.restart();
  else if (status === 'paused') actions.resume();
  else actions.start();
}

/** Presses a button and lets it go. */
export function tap(controls: Controls, button: Button): void {
  const { press, release } = controls.getState().actions;
  try {
    press(button);
  } finally {
    release(button);
  }
}
