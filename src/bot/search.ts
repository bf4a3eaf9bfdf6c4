import { bitOf, quartersOf } from '../engine/buttons.js';
import { spawnSpotOf } from '../engine/core/deal.js';
import { fits, landingOf, type Field } from '../engine/core/field.js';
import { ROW } from '../engine/core/grid.js';
import { firstFit, kicksOf } from '../engine/core/moves.js';
import { PIECE_LETTERS } from '../engine/letters.js';
import type { RuleSet } from '../engine/rules/rule-set.js';
import type { Button } from '../engine/types.js';

/** A place and turn that a piece can get to, and the way there. */
export interface Position {
  readonly turn: number;
  readonly spot: number;
  /** The ticks that the way has taken. */
  readonly ticks: number;
  /** Gravity has locked the piece here. */
  readonly locked?: boolean;
  readonly from?: Position;
  /** The button that leads here from `from`. A `softDrop` goes all the way down. */
  readonly button?: Button;
}

/** What a search plays in. */
export interface World {
  readonly field: Field;
  readonly ruleSet: RuleSet;
  readonly ticksPerRow: number;
}

/** The kind of a piece's letter, or `NO_PIECE` for any other. */
export const kindOf = (letter: string): number => PIECE_LETTERS.indexOf(letter);

const MOVES: readonly Button[] = ['rotateCw', 'rotateCcw', 'rotate180', 'left', 'right', 'softDrop'];

/**
 * The ticks that a move takes. Where buttons are read once a tick, a turn takes a second one in
 * which its button is up; elsewhere a press acts at once.
 */
export const ticksFor = ({ polled }: RuleSet, button: Button): number =>
  polled ? (button.startsWith('rotate') ? 2 : 1) : 0;

/** Where a kind is when it has just spawned, if it fits there. */
export function entryOf({ field, ruleSet, ticksPerRow }: World, kind: number): Position | undefined {
  const [shape] = ruleSet.shapes[kind];
  let spot = spawnSpotOf(ruleSet, kind, field.width);
  if (!fits(field, shape, spot)) return;
  if (!ticksPerRow) spot = landingOf(field, shape, spot);
  else if (ruleSet.modern && fits(field, shape, spot + ROW)) spot += ROW;
  return { turn: 0, spot, ticks: 0 };
}

/** Where a tap takes a piece, if it can go there. */
export function move(
  { field, ruleSet, ticksPerRow }: World,
  kind: number,
  from: Position,
  button: Button,
): Position | undefined {
  const shapes = ruleSet.shapes[kind];
  let { turn, spot, ticks } = from;
  if (button === 'left' || button === 'right') {
    spot += button === 'left' ? -1 : 1;
    if (!fits(field, shapes[turn], spot)) return;
  } else if (button !== 'softDrop') {
    const quarters = quartersOf(bitOf(button));
    const kicks = kicksOf(ruleSet, kind, turn, quarters);
    turn = (turn + quarters) % shapes.length;
    const kick = firstFit(field, shapes[turn], spot, kicks);
    if (kick < 0) return;
    spot += kicks[kick];
  }
  if (button === 'softDrop' || !ticksPerRow) spot = landingOf(field, shapes[turn], spot);

  // A player cannot see the gravity counter, so the worst is assumed: a step on the very first tick.
  let locked = false;
  for (const end = ticks + ticksFor(ruleSet, button); ticks < end && !locked; ticks++) {
    if (ticks % ticksPerRow) continue;
    if (fits(field, shapes[turn], spot + ROW)) spot += ROW;
    else locked = true;
  }
  return { turn, spot, ticks, locked, from, button };
}

/** Every position that a piece can reach in time by real moves and kicks, those with the fewest moves first. */
export function reachable(world: World, kind: number, start: Position): Position[] {
  const { buttons, polled } = world.ruleSet;
  // With polled buttons, a piece that has been dropped may lock before the next one is read.
  const moves = MOVES.filter((button) => buttons & bitOf(button) && !(polled && button === 'softDrop'));
  const positions = [start];
  const seen = new Set([start.spot * 4 + start.turn]);
  for (const position of positions) {
    if (position.locked) continue;
    for (const button of moves) {
      const next = move(world, kind, position, button);
      if (!next || seen.has(next.spot * 4 + next.turn)) continue;
      seen.add(next.spot * 4 + next.turn);
      positions.push(next);
    }
  }
  return positions;
}
