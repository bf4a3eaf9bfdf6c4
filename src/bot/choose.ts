import { spawnSpotOf } from '../engine/core/deal.js';
import { createField, fits, landingOf } from '../engine/core/field.js';
import { ROW } from '../engine/core/grid.js';
import { PIECE_LETTERS } from '../engine/letters.js';
import type { PlayView } from '../engine/link.js';
import { stackHeight } from '../engine/options/notation.js';
import { ticksPerRow } from '../engine/core/play.js';
import type { Button, GameState } from '../engine/types.js';
import { createRater } from './evaluate.js';
import { reachable, type Position, type World } from './search.js';

/** A button to tap, and where the piece must be for that to be right. */
export interface Step {
  readonly button: Button;
  readonly turn: number;
  readonly spot: number;
}

function bestPlacement(world: World, kind: number, start: Position): { worth: number; position: Position } {
  const rate = createRater(world.field);
  const rated = new Set<number>();
  let best = { worth: -Infinity, position: start };
  for (const position of reachable(world, kind, start)) {
    const shape = world.ruleSet.shapes[kind][position.turn];
    const landing = landingOf(world.field, shape, position.spot);
    if (rated.has(landing * 4 + position.turn)) continue;
    rated.add(landing * 4 + position.turn);
    const worth = rate(shape, landing);
    if (worth > best.worth) best = { worth, position };
  }
  return best;
}

/** The worth of the best placement of a piece that has yet to spawn. */
function worthFromSpawn(world: World, kind: number): number {
  const { field, ruleSet } = world;
  let spot = spawnSpotOf(ruleSet, kind, field.width);
  const [shape] = ruleSet.shapes[kind];
  if (!fits(field, shape, spot)) return -Infinity;
  if (!world.ticksPerRow) spot = landingOf(field, shape, spot);
  else if (ruleSet.modern && fits(field, shape, spot + ROW)) spot += ROW;
  return bestPlacement(world, kind, { turn: 0, spot, ticks: 0 }).worth;
}

/** The steps after which the piece need only fall, or a `hold` if the other piece would do better. */
export function chooseSteps({ board, rules, hold, next, canHold }: GameState, play: PlayView): Step[] {
  const field = createField(rules.width, rules.height, board.slice(board.length - stackHeight(board)));
  const world = { field, ruleSet: play.ruleSet, ticksPerRow: ticksPerRow(play) };
  const { turn, spot } = play;
  const { worth, position } = bestPlacement(world, play.kind, { turn, spot, ticks: 0 });

  const other = canHold ? PIECE_LETTERS.indexOf(hold ?? next[0] ?? '?') : -1;
  if (other >= 0 && worthFromSpawn(world, other) > worth) return [{ button: 'hold', turn, spot }];

  const steps: Step[] = [];
  for (let at = position; at.from && at.button; at = at.from)
    steps.unshift({ button: at.button, turn: at.from.turn, spot: at.from.spot });
  return steps;
}
