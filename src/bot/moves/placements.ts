import { landingOf } from '../../engine/core/field.js';
import { cellsOf } from '../../engine/core/grid.js';
import { kindOf } from '../../engine/piece-kinds.js';
import { cellsKey } from '../../engine/rules/pictures.js';
import type { Cell, GameState } from '../../engine/types.js';
import type { MoveContext } from './context.js';
import { spawnState, type Move, type PieceState, type Pose } from './move.js';
import { searchStates, stateKey } from './search.js';

/** Where a piece can lock. */
export interface Placement<Made extends Move = Move> extends Pose {
  readonly spin: PieceState['spin'];
  readonly context: MoveContext;
  readonly cells: readonly Cell[];
  /** Whether the piece comes from a hold, which is pressed first. */
  readonly hold: boolean;
  /** The state from which it need only be dropped. `pathTo` gives the moves there. */
  readonly dropFrom: PieceState<Made>;
}

const POLLED_MOVES: readonly Move[] = ['rotateCw', 'rotateCcw', 'rotate180', 'left', 'right'];
const BOT_MOVES: readonly Move[] = [...POLLED_MOVES, 'softDrop'];

/**
 * Where pieces in these states land. Of those that land alike, the first is kept. Two rotations of an I, O, S or Z
 * can still cover the same cells, which `distinct` weeds out.
 */
export function placementsOf<Made extends Move>(
  context: MoveContext,
  states: readonly PieceState<Made>[],
  hold = false,
): Placement<Made>[] {
  const placements = new Map<number, Placement<Made>>();
  for (const dropFrom of states) {
    const { kind, rotation, spin } = dropFrom;
    const shape = context.ruleSet.shapes[kind][rotation];
    const position = landingOf(context.field, shape, dropFrom.position);
    const key = stateKey({ position, rotation, spin });
    if (placements.has(key)) continue;
    const cells = cellsOf(shape, position);
    placements.set(key, { context, kind, rotation, position, spin, cells, hold, dropFrom });
  }
  return [...placements.values()];
}

/** Of the placements with the same cells and spin, the first. */
export function distinct(placements: readonly Placement[]): Placement[] {
  const seen = new Set<string>();
  return placements.filter(({ cells, spin }) => {
    const key = cellsKey(cells) + spin;
    return !seen.has(key) && seen.add(key);
  });
}

/** Every placement that a bot can reach from a state. There is always one, as the piece can be dropped where it is. */
export function findPlacements(context: MoveContext, start: PieceState, hold = false): Placement[] {
  // With polled buttons, a piece that has been soft dropped may lock before the next press is read.
  const moves = context.ruleSet.polled ? POLLED_MOVES : BOT_MOVES;
  return placementsOf(context, searchStates(context, start, moves), hold);
}

/** The same for the piece that a hold would bring, if a hold is allowed and the player can see that piece. */
export function findHoldPlacements(context: MoveContext, { canHold, hold, next }: GameState): Placement[] {
  const letter = canHold && (hold ?? next.at(0));
  const start = letter && spawnState(context, kindOf(letter));
  return start ? findPlacements(context, start, true) : [];
}
