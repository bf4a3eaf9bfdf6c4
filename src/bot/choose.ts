import { createField, landingOf, type Field } from '../engine/core/field.js';
import { cellsOf } from '../engine/core/grid.js';
import { letterOf } from '../engine/letters.js';
import type { PlayerView } from '../engine/internals.js';
import { stackHeight } from '../engine/options/notation.js';
import { ticksPerRow } from '../engine/core/game-data.js';
import type { Button, GameState, Piece } from '../engine/types.js';
import { createRater } from './evaluate.js';
import { entryOf, kindOf, reachable, type Position, type World } from './search.js';

/** A button to tap, and where the piece must be for that to be right. */
export interface Step {
  readonly button: Button;
  readonly turn: number;
  readonly spot: number;
}

interface Choice {
  readonly field: Field;
  readonly kind: number;
  readonly position: Position;
  readonly holds: boolean;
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

/** The best place for the falling piece, or for the one that a hold would bring if that does better. */
function choose({ board, rules, hold, next, canHold }: GameState, game: PlayerView): Choice {
  const field = createField(rules.width, rules.height, board.slice(board.length - stackHeight(board)));
  const world = { field, ruleSet: game.ruleSet, ticksPerRow: ticksPerRow(game) };
  const own = bestPlacement(world, game.kind, { turn: game.turn, spot: game.spot, ticks: 0 });

  const kind = canHold ? kindOf(hold ?? next[0] ?? '?') : -1;
  const start = kind >= 0 && entryOf(world, kind);
  const other = start && bestPlacement(world, kind, start);
  return other && other.worth > own.worth
    ? { field, kind, position: other.position, holds: true }
    : { field, kind: game.kind, position: own.position, holds: false };
}

/** Where the piece of that choice locks, and whether it takes a hold. */
export function choosePlace(state: GameState, game: PlayerView): { piece: Piece; hold: boolean } {
  const { field, kind, position, holds } = choose(state, game);
  const shape = game.ruleSet.shapes[kind][position.turn];
  return {
    piece: { type: letterOf(kind), cells: cellsOf(shape, landingOf(field, shape, position.spot)) },
    hold: holds,
  };
}

/** The steps after which the piece need only fall, or a `hold` if the other piece would do better. */
export function chooseSteps(state: GameState, game: PlayerView): Step[] {
  const { position, holds } = choose(state, game);
  if (holds) return [{ button: 'hold', turn: game.turn, spot: game.spot }];

  const steps: Step[] = [];
  for (let at = position; at.from && at.button; at = at.from)
    steps.unshift({ button: at.button, turn: at.from.turn, spot: at.from.spot });
  return steps;
}
