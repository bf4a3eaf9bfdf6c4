import { bitOf } from '../engine/buttons.js';
import { linkOf } from '../engine/link.js';
import type { Button, Game, GameState } from '../engine/types.js';

/** What an input device needs of a game. A game store is one. */
export interface Controls {
  getState: () => GameState & {
    actions: Pick<Game, 'pause' | 'press' | 'release'>;
  };
  subscribe: (listener: (state: GameState, before: GameState) => void) => () => void;
}

/** What a device with a start button needs. */
export interface StartControls extends Controls {
  /** Starts, resumes or plays again. */
  playOn: () => void;
}

/** Whether the game's rules have a button. */
export const hasButton = (controls: Controls, button: Button): boolean =>
  !!(linkOf(controls).buttons & bitOf(button));

/** Whether the game is being played now. */
export const isPlaying = (controls: Controls): boolean => controls.getState().status === 'playing';

/** Presses a button and lets it go. */
export function tap(controls: Controls, button: Button): void {
  const { press, release } = controls.getState().actions;
  try {
    press(button);
  } finally {
    release(button);
  }
}
