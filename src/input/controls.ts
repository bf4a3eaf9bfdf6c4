import { bitOf } from '../engine/buttons.js';
import { buttonsOf } from '../engine/core/play.js';
import { RULE_SETS } from '../engine/rules/index.js';
import type { Button, Game, GameState, Rules } from '../engine/types.js';
import type { Stop } from './dom.js';
import type { Command } from './key-map.js';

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

/** What a player's keys and pads act through. It reads a press as it was meant, which `actions.press` does not. */
export interface Hands {
  press: (command: Command) => void;
  release: (command: Command) => void;
  /** Whether a press that comes now was meant for the game that has just ended. One that was extends that time. */
  isHammering: () => boolean;
  stop: Stop;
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
