import type { GameData } from '../core/game-data.js';
import type { Outcome } from '../types.js';

/** What coded rules count beside the rule set's timers. The list is replaced, never changed, so a spread copies it. */
export interface CodedTimers {
  /** The timers that wait, soonest first. */
  scheduled: readonly { readonly name: string; readonly tick: number }[];
  /** The counter of the hooks' own random numbers. */
  randomCounter: number;
  /** How the game is to end, once the hook or the lock that is under way has finished. */
  ending: Outcome | null;
}

/** A game under coded rules. */
export type CodedGame = GameData<CodedTimers>;
