import { bitOf } from '../../engine/buttons.js';
import { landingOf } from '../../engine/core/field.js';
import { cellsOf } from '../../engine/core/grid.js';
import type { Cell } from '../../engine/types.js';
import { move, type Position, type World } from '../search.js';

/** One press: a tap, or a shift that is held until the piece stops. */
export type FinesseMove = 'left' | 'right' | 'holdLeft' | 'holdRight' | 'rotateCw' | 'rotateCcw';

const MOVES: readonly FinesseMove[] = ['left', 'right', 'holdLeft', 'holdRight', 'rotateCw', 'rotateCcw'];

const keyOf = (cells: readonly Cell[]): string => `${cells.map(String).sort()}`;

function after(world: World, kind: number, from: Position, press: FinesseMove): Position | undefined {
  if (press !== 'holdLeft' && press !== 'holdRight')
    return world.ruleSet.buttons & bitOf(press) ? move(world, kind, from, press) : undefined;
  const button = press === 'holdLeft' ? 'left' : 'right';
  let last = from;
  for (let next; (next = move(world, kind, last, button));) last = next;
  return last;
}

/** The fewest presses after which a drop puts a piece on these cells; undefined if it takes a soft drop. */
export function shortestWay(
  world: World,
  kind: number,
  start: Position,
  cells: readonly Cell[],
): FinesseMove[] | undefined {
  const wanted = keyOf(cells);
  const ways: [Position, FinesseMove[]][] = [[start, []]];
  const seen = new Set([start.spot * 4 + start.turn]);
  for (const [position, way] of ways) {
    const shape = world.ruleSet.shapes[kind][position.turn];
    if (keyOf(cellsOf(shape, landingOf(world.field, shape, position.spot))) === wanted) return way;
    for (const press of MOVES) {
      const next = after(world, kind, position, press);
      if (!next || seen.has(next.spot * 4 + next.turn)) continue;
      seen.add(next.spot * 4 + next.turn);
      ways.push([next, [...way, press]]);
    }
  }
}
