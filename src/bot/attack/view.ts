// What a player sees of a game, in the search's terms.
import { createField, landingOf } from '../../engine/core/field.js';
import { cellsOf } from '../../engine/core/grid.js';
import { ticksPerRow } from '../../engine/core/game-data.js';
import { NO_PIECE, T } from '../../engine/letters.js';
import type { PlayerView } from '../../engine/internals.js';
import { stackHeight } from '../../engine/options/notation.js';
import { spinOf, type ScoringMemory } from '../../engine/rules/guideline-scoring.js';
import type { Button, GameState, LockEvent } from '../../engine/types.js';
import { entryOf, kindOf, move, reachable, type Position, type World } from '../search.js';
import { columnsOf, footOf, OUTLINES, type Columns } from './columns.js';

/** Where a search begins. */
export interface View {
  readonly board: Columns;
  readonly height: number;
  /** Each of these in turn may be played, or swapped for the spare. An empty hold makes the falling piece the spare. */
  readonly queue: readonly number[];
  readonly spare: number;
  /** These two are not on the screen, but the player has seen them come about. */
  readonly backToBack: boolean;
  readonly streak: number;
  readonly incoming: number;
}

/** A place where a piece can lock, and the taps after which it need only be dropped. */
export interface Route {
  readonly kind: number;
  readonly turn: number;
  readonly x: number;
  readonly y: number;
  readonly spin: LockEvent['spin'];
  readonly taps: readonly Button[];
}

const TURNS = ['rotateCw', 'rotateCcw'] as const;

/** The view of a game that has a falling piece. */
export function viewOf(
  { board, next, hold, rules, incoming }: GameState,
  game: PlayerView,
  usesHold: boolean,
): View {
  const queue = [game.kind, ...next.map(kindOf)];
  const hasSpare = usesHold && rules.hold && (hold !== null || next.length > 0);
  const spare = !hasSpare ? NO_PIECE : hold ? kindOf(hold) : (queue.shift() as number);
  return {
    board: columnsOf(board),
    height: board.length,
    queue,
    spare,
    backToBack: (game.timers as ScoringMemory).lastWasDifficult,
    streak: game.clearStreak,
    incoming: incoming.reduce((sum, { rows }) => sum + rows, 0),
  };
}

function worldOf({ board, rules }: GameState, game: PlayerView): World {
  const field = createField(rules.width, rules.height, board.slice(board.length - stackHeight(board)));
  // Where a piece falls rows in a tick, it is on the ground before the next tap.
  return { field, ruleSet: game.ruleSet, ticksPerRow: ticksPerRow(game) < 1 ? 0 : ticksPerRow(game) };
}

function routesFrom(world: World, kind: number, start: Position, firstTaps: readonly Button[]): Route[] {
  const { field, ruleSet } = world;
  const routes = new Map<string, Route>();

  function add(position: Position): void {
    const shape = ruleSet.shapes[kind][position.turn];
    const spot = landingOf(field, shape, position.spot);
    const isTurnedIn = spot === position.spot && position.button?.startsWith('rotate');
    const spin = isTurnedIn ? spinOf({ kind, turn: position.turn, spot, field }, false) : 'none';
    const turn = OUTLINES[kind][position.turn].twin;
    const key = `${Math.min(...shape) + spot} ${turn} ${spin}`;
    if (routes.has(key)) return;
    const taps: Button[] = [];
    for (let at = position; at.from && at.button; at = at.from) taps.unshift(at.button);
    const [x, bottom] = footOf(cellsOf(shape, spot));
    routes.set(key, { kind, turn, x, y: field.height - 1 - bottom, spin, taps: [...firstTaps, ...taps] });
  }

  const positions = reachable(world, kind, start);
  positions.forEach(add);
  // A place that a fall gets to first may be worth more when it is turned into.
  for (const position of kind === T ? positions : []) {
    for (const button of TURNS) {
      const turned = move(world, kind, position, button);
      if (turned) add(turned);
    }
  }
  return [...routes.values()];
}

/** Every route of the falling piece, from where it is now. */
export const routesOf = (state: GameState, game: PlayerView): Route[] =>
  routesFrom(worldOf(state, game), game.kind, { turn: game.turn, spot: game.spot, ticks: 0 }, []);

/** Every route of the piece that `hold` would bring, if that is another. */
export function routesAfterHold(state: GameState, game: PlayerView): Route[] {
  const kind = state.canHold ? kindOf(state.hold ?? state.next[0] ?? '?') : NO_PIECE;
  if (kind === NO_PIECE || kind === game.kind) return [];
  const world = worldOf(state, game);
  const start = entryOf(world, kind);
  return start ? routesFrom(world, kind, start, ['hold']) : [];
}
