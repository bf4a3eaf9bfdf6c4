import { bitOf } from '../engine/buttons.js';
import { buttonsOf } from '../engine/core/play.js';
import { RULE_SETS } from '../engine/rules/index.js';
import type { Button, Game, GameState, Rules } from '../engine/types.js';

/** What an input device needs of a game. A game store is one. */
export interface Controls {
  getState: () => GameState & {
    actions: Pick<Game, 'pause' | 'press' | 'release'> & { play: () => void };
  };
  subscribe: (listener: (state: GameState, before: GameState) => void) => () => void;
}

/** Whether rules have a button. */
export const hasButton = (rules: Rules, button: Button): boolean =>
  !!(buttonsOf(RULE_SETS[rules.extends], rules) & bitOf(button));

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
