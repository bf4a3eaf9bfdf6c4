import { bitOf } from '../engine/buttons.js';
import { buttonsOf } from '../engine/core/play.js';
import { RULE_SETS } from '../engine/rules/index.js';
import type { Button, Game, GameState, Rules } from '../engine/types.js';

/** What an input device needs of a game. A game store is one. */
export interface Controls {
  getState: () => SeatState;
  subscribe: (listener: (state: SeatState, before: SeatState) => void) => () => void;
  on: Game['on'];
}

/** A game as its player has it. */
export interface SeatState extends GameState {
  readonly countdown: number | null;
  readonly actions: Pick<Game, 'pause' | 'press' | 'release' | 'tick'> & { play: () => void };
}

/** Whether rules have a button. */
export const hasButton = (rules: Rules, button: Button): boolean =>
  !!(buttonsOf(RULE_SETS[rules.extends], rules) & bitOf(button));

/** Whether the game is being played now. */
export const isPlaying = (controls: Controls): boolean => controls.getState().status === 'playing';

/** Whether the game is being played or is counting down to it, and so has something to pause. */
export const isLive = ({ status, countdown }: Pick<SeatState, 'status' | 'countdown'>): boolean =>
  status === 'playing' || !!countdown;

/** Presses a button and lets it go. */
export function tap(controls: Controls, button: Button): void {
  const { press, release } = controls.getState().actions;
  try {
    press(button);
  } finally {
    release(button);
  }
}
