import type { PlayerView } from '../../engine/internals.js';
import type { GameState } from '../../engine/types.js';
import type { Placement } from '../moves/placements.js';

/** Decides where pieces go. The controller does the rest: the timing, and the presses. */
export interface Strategy {
  /**
   * Chooses a placement for the falling piece. It may yield, so that long thinking is spread over several ticks. If it
   * returns none, it is asked again.
   */
  readonly choose: (state: GameState, game: PlayerView) => Iterator<void, Placement | undefined>;
  /** The most calls of `next` that one tick makes. */
  readonly maxSteps: number;
  /**
   * When its taps are made. `even` spreads them over the piece's time and finishes in the lock delay, which only the
   * guideline's rules allow. `hurried` makes them before gravity brings the piece near the stack.
   */
  readonly timing: 'even' | 'hurried' | 'atOnce';
  /** A way to the same placement from where the piece is now, if there is one. Without this, it chooses again after a hold or a fall. */
  readonly reroute?: (placement: Placement, state: GameState, game: PlayerView) => Placement | undefined;
  /** Resolves when it waits for no answer from a host. */
  readonly ready?: () => Promise<void>;
}
