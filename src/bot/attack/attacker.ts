import type { PlayerView } from '../../engine/internals.js';
import type { Button, GameState } from '../../engine/types.js';
import { nextDueOf, tap, type Seat } from '../pilot.js';
import { decide, stepsOf } from './decide.js';
import type { Skill } from './levels.js';
import { routesOf, type Route } from './view.js';

/** The part of a piece's time over which the thinking is spread, and the most ticks. */
const THINKING_SHARE = 0.6;
const MOST_THINKING_TICKS = 14;
/** A piece on the ground is finished this many ticks before it would lock by itself. */
const LOCK_MARGIN = 4;
/** A cell above the top, which no player sees, may block a tap again and again. */
const MOST_TAPS = 30;

/** The work on one piece. */
interface Turn {
  thinking?: Generator<void, Route | undefined>;
  route?: Route;
  taps: Button[];
  tapsMade: number;
  tappedAt: number;
  /** Where the last tap left the piece. If it has fallen since, the way is found anew. */
  spot: number;
  groundTicks: number;
}

const isSamePlace = (a: Route, b: Route): boolean =>
  a.turn === b.turn && a.x === b.x && a.y === b.y && a.spin === b.spin;

/** Makes a function that works the buttons of one game, to attack. Call it before each tick. */
export function createAttacker(seat: Seat, game: PlayerView, skill: Skill): () => void {
  const ticksPerPiece = game.ruleSet.tickRate / skill.piecesPerSecond;
  const stepsPerTick = stepsOf(skill) / Math.min(ticksPerPiece * THINKING_SHARE, MOST_THINKING_TICKS);
  let pieces = -1;
  let dueAt = -Infinity;
  let turn: Turn;

  function noteNewPiece({ stats, ticks }: GameState): void {
    if (stats.pieces === pieces) return;
    pieces = stats.pieces;
    dueAt = nextDueOf(dueAt, ticks, ticksPerPiece, pieces);
    turn = { taps: [], tapsMade: 0, tappedAt: ticks, spot: 0, groundTicks: 0 };
  }

  /** Thinks for so many steps, and returns whether there is a decision. */
  function think(state: GameState, steps: number): boolean {
    if (turn.route) return true;
    if (!turn.thinking) turn.spot = game.spot;
    turn.thinking ??= decide(state, game, skill);
    for (let left = steps; left > 0; left--) {
      const { done, value } = turn.thinking.next();
      if (!done) continue;
      turn.route = value;
      turn.taps = [...(value?.taps ?? [])];
      return true;
    }
    return false;
  }

  /** Makes the taps fit where gravity has taken the piece. Returns false if its place is out of reach by now. */
  function correctCourse(state: GameState): boolean {
    const { route, taps, spot } = turn;
    if (!route || spot === game.spot || taps.length === 0 || taps[0] === 'hold') return true;
    const found = routesOf(state, game).find((other) => isSamePlace(other, route));
    turn.taps = [...(found?.taps ?? [])];
    turn.spot = game.spot;
    if (!found) turn.route = turn.thinking = undefined;
    return !!found;
  }

  function tapNext(ticks: number): void {
    const button = turn.taps.shift() as Button;
    if (button !== 'softDrop') tap(seat, button);
    else for (let spot; spot !== game.spot; tap(seat, button)) spot = game.spot;
    turn.tapsMade++;
    turn.tappedAt = ticks;
    turn.spot = game.spot;
  }

  return () => {
    const state = seat.getState();
    noteNewPiece(state);
    if (state.status !== 'playing' || !state.piece) return;
    const { ticks, rules } = state;
    const isGrounded = !!state.ghost && state.ghost.cells[0][1] === state.piece.cells[0][1];
    const mustFinish = (isGrounded || !state.ghost) && ++turn.groundTicks > rules.lockDelay - LOCK_MARGIN;
    // The first step finds every route, which is a tick's work by itself.
    const isFirstStep = !turn.thinking && stepsPerTick < stepsOf(skill) / 2;
    if (!think(state, mustFinish ? Infinity : isFirstStep ? 1 : stepsPerTick)) return;

    // The taps are spread over the piece's time, for the eye. A soft drop waits, as it starts the lock delay.
    const timeLeft = mustFinish ? 0 : dueAt - ticks;
    const isTapDue = (): boolean =>
      timeLeft <= turn.taps.length ||
      (turn.taps[0] !== 'softDrop' && (ticks - turn.tappedAt) * (turn.taps.length + 1) >= timeLeft);
    while (turn.taps.length > 0 && turn.tapsMade < MOST_TAPS && isTapDue()) {
      if (!correctCourse(seat.getState())) return;
      if (turn.taps.length > 0) tapNext(ticks);
    }
    if (timeLeft > 0) return;
    tap(seat, 'hardDrop');
    noteNewPiece(seat.getState());
  };
}
