import type { PlayerView } from '../../engine/internals.js';
import type { GameState } from '../../engine/types.js';
import type { Placement } from '../moves/placements.js';

/** Decides where pieces go. The controller does the rest: the timing, and the presses. */
export interface Strategy {
  /** Chooses a placement for the falling piece. It may yield, so that long thinking is spread over several ticks. */
  readonly choose: (state: GameState, game: PlayerView) => Iterator<void, Placement>;
  /** The most calls of `next` that a choice takes, which is also the most that one tick makes. */
  readonly maxSteps: number;
  /**
   * Whether it makes its moves before gravity brings the piece near the stack. If not, it keeps an even pace, and
   * uses the lock delay to finish, which only the guideline's rules allow.
   */
  readonly hurriesNearStack: boolean;
  /** Whether it chooses again after a hold or a fall. If not, the controller finds a new path to the same placement. */
  readonly choosesAgain: boolean;
}
