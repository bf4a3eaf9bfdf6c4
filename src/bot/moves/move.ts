// What one move does to a piece, worked out without touching the game.
import { bitOf, quarterTurnsOf } from '../../engine/buttons.js';
import { fits, landingOf } from '../../engine/core/field.js';
import type { GameData } from '../../engine/core/game-data.js';
import { ROW } from '../../engine/core/grid.js';
import { spawnPositionOf } from '../../engine/core/spawn.js';
import { findKick, kicksOf } from '../../engine/core/wall-kick.js';
import { LAST_KICK, spinOf } from '../../engine/rules/guideline-scoring.js';
import type { RuleSet } from '../../engine/rules/rule-set.js';
import type { Button, LockEvent } from '../../engine/types.js';
import type { MoveContext } from './context.js';

/**
 * One move of a piece. `softDrop` goes all the way down and `down` one row. `holdLeft` and `holdRight` are DAS,
 * held until the piece stops. The others are taps.
 */
export type Move = Exclude<Button, 'hardDrop' | 'hold'> | 'down' | 'holdLeft' | 'holdRight';

/** A piece, its rotation and its position on the field. */
export type Pose = Readonly<Pick<GameData, 'kind' | 'rotation' | 'position'>>;

/** Where a piece is, and how it got there. */
export interface PieceState<Made extends Move = Move> extends Pose {
  /** The T-spin that it would score if it locked now. */
  readonly spin: LockEvent['spin'];
  /** Where buttons are read once a tick, the ticks until gravity next moves or locks it. */
  readonly untilFall: number;
  /** Gravity has locked it here. */
  readonly locked: boolean;
  readonly previous?: PieceState<Made>;
  /** The move that led here from `previous`. */
  readonly move?: Made;
}

/** The button that makes a move. */
export const buttonOf = (move: Move): Button =>
  move === 'down' ? 'softDrop' : move === 'holdLeft' ? 'left' : move === 'holdRight' ? 'right' : move;

/**
 * The ticks that a tap takes. Where buttons are polled once a tick, a rotation takes a second tick in which its
 * button is up. Elsewhere a press acts at once, as a hold does everywhere.
 */
export const ticksFor = ({ polled }: RuleSet, button: Button): number =>
  polled && button !== 'hold' ? (button.startsWith('rotate') ? 2 : 1) : 0;

/** The state from which a search of a piece begins. It assumes the worst of gravity: a fall on the very first tick. */
export function startState({ kind, rotation, position }: Pose): PieceState<never> {
  return { kind, rotation, position, spin: 'none', untilFall: 1, locked: false };
}

/** A piece that has just spawned, or undefined if it would top out. */
export function spawnState(
  { field, ruleSet, ticksPerRow }: MoveContext,
  kind: number,
): PieceState<never> | undefined {
  const [shape] = ruleSet.shapes[kind];
  let position = spawnPositionOf(ruleSet, kind, field.width);
  if (!fits(field, shape, position)) return;
  if (!ticksPerRow) position = landingOf(field, shape, position);
  else if (ruleSet.modern && fits(field, shape, position + ROW)) position += ROW;
  return startState({ kind, rotation: 0, position });
}

/** Whether a piece rests on the floor or the stack. */
export const isResting = ({ field, ruleSet }: MoveContext, { kind, rotation, position }: Pose): boolean =>
  !fits(field, ruleSet.shapes[kind][rotation], position + ROW);

/** The state after a move, or undefined if the move is blocked. */
export function applyMove<Made extends Move>(
  context: MoveContext,
  previous: PieceState<Made>,
  move: Made,
): PieceState<Made> | undefined {
  const { field, ruleSet, ticksPerRow } = context;
  const { kind } = previous;
  const shapes = ruleSet.shapes[kind];
  const button = buttonOf(move);
  let { rotation, position, untilFall } = previous;
  let spin: PieceState['spin'] = 'none';

  if (button === 'left' || button === 'right') {
    const direction = button === 'left' ? -1 : 1;
    if (!fits(field, shapes[rotation], position + direction)) return;
    do {
      position += direction;
      if (!ticksPerRow) position = landingOf(field, shapes[rotation], position);
    } while (move !== button && fits(field, shapes[rotation], position + direction));
  } else if (button === 'softDrop') {
    if (isResting(context, previous)) return;
    position = move === 'down' ? position + ROW : landingOf(field, shapes[rotation], position);
  } else {
    const quarters = quarterTurnsOf(bitOf(button));
    const kicks = kicksOf(ruleSet, kind, rotation, quarters);
    rotation = (rotation + quarters) % shapes.length;
    const kick = findKick(field, shapes[rotation], position, kicks);
    if (kick < 0) return;
    position += kicks[kick];
    // A piece that falls after its rotation scores no spin.
    const rotated = { ruleSet, kind, rotation, position, field };
    if (isResting(context, rotated)) spin = spinOf(rotated, kick === LAST_KICK && quarters !== 2);
    if (!ticksPerRow) position = landingOf(field, shapes[rotation], position);
  }

  // With polled buttons, `down` waits for gravity, and so the next row has all its time.
  if (move === 'down' && ruleSet.polled) untilFall = ticksPerRow;
  let locked = false;
  for (let left = move === 'down' ? 0 : ticksFor(ruleSet, button); left > 0 && !locked; left--) {
    if (--untilFall > 0) continue;
    untilFall = ticksPerRow;
    if (fits(field, shapes[rotation], position + ROW)) position += ROW;
    else locked = true;
  }
  return { kind, rotation, position, spin, untilFall, locked, previous, move };
}
