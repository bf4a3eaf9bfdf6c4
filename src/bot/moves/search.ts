// The one search of where a piece can go. The bots, the solver and the finesse counter differ only in its moves.
import { bitOf } from '../../engine/buttons.js';
import type { MoveContext } from './context.js';
import { applyMove, buttonOf, type Move, type PieceState } from './move.js';

/** One move of a path, and the state in which it is made. */
export interface PathStep<Made extends Move = Move> {
  readonly from: PieceState<Made>;
  readonly move: Made;
}

/** A number for each state. A T that has rotated into a slot differs from one that slid there, as it scores a spin. */
export const stateKey = ({
  position,
  rotation,
  spin,
}: Pick<PieceState, 'position' | 'rotation' | 'spin'>): number =>
  (position * 4 + rotation) * 3 + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);

/** Every state that a piece can reach in time by those of `moves` that the rules have, fewest moves first. */
export function searchStates<Made extends Move>(
  context: MoveContext,
  start: PieceState<Made>,
  moves: readonly Made[],
): PieceState<Made>[] {
  const allowed = moves.filter((move) => context.ruleSet.buttons & bitOf(buttonOf(move)));
  const states = [start];
  // A state that has been seen is worth another visit only with more time before it falls.
  const timeAt = new Map([[stateKey(start), start.untilFall]]);
  for (const state of states) {
    if (state.locked) continue;
    for (const move of allowed) {
      const next = applyMove(context, state, move);
      if (!next) continue;
      const [key, time] = [stateKey(next), next.locked ? 0 : next.untilFall];
      if (time <= (timeAt.get(key) ?? -1)) continue;
      timeAt.set(key, time);
      states.push(next);
    }
  }
  return states;
}

/** The moves that led to a state, first to last. */
export function pathTo<Made extends Move>(state: PieceState<Made>): PathStep<Made>[] {
  const path = [];
  for (let at = state; at.previous && at.move; at = at.previous)
    path.unshift({ from: at.previous, move: at.move });
  return path;
}
