import { ticksPerRow } from '../../../engine/core/game-data.js';
import type { PlayerView } from '../../../engine/internals.js';
import type { GameState } from '../../../engine/types.js';
import { createContext } from '../../moves/context.js';
import { startState } from '../../moves/move.js';
import { findHoldPlacements, findPlacements, type Placement } from '../../moves/placements.js';
import type { Strategy } from '../strategy.js';
import { createEvaluator } from './evaluate.js';

/** The placement that leaves the safest board, with or without a hold. */
export function chooseSafest(state: GameState, game: PlayerView): Placement {
  // Under high gravity this bot makes all its moves on the tick of the spawn, so only true 20G counts as instant.
  const context = { ...createContext(game, state.board), ticksPerRow: ticksPerRow(game) };
  const placements = [...findPlacements(context, startState(game)), ...findHoldPlacements(context, state)];
  const evaluate = createEvaluator(context.field);
  const scores = placements.map(({ kind, rotation, position }) =>
    evaluate(game.ruleSet.shapes[kind][rotation], position),
  );
  return placements[scores.indexOf(Math.max(...scores))];
}

/** Plays to survive, under any rules. It looks at one piece only, so it chooses in one step. */
export const survivor: Strategy = {
  choose: (state, game) => ({ next: () => ({ done: true, value: chooseSafest(state, game) }) }),
  maxSteps: 1,
  timing: 'hurried',
};
