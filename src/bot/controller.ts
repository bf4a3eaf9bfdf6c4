// Paces and presses for every bot: it asks a strategy where a piece goes, and taps it there in the piece's time.
import { HARD_DROP } from '../engine/buttons.js';
import { ROW } from '../engine/core/grid.js';
import type { PlayerView } from '../engine/internals.js';
import type { Button, Game, GameState } from '../engine/types.js';
import { buttonOf, ticksFor, type Move, type PieceState } from './moves/move.js';
import type { Placement } from './moves/placements.js';
import { pathTo } from './moves/search.js';
import { isOnGround, nearsStack, nextDueTick, rowsAboveStack, thinkingSteps } from './pace.js';
import type { Strategy } from './strategies/strategy.js';

/** The buttons and the screen that a player has. */
export type Controls = Pick<Game, 'getState' | 'press' | 'release'>;

/** A piece on the ground is finished this many ticks before its lock delay runs out. */
const LOCK_MARGIN = 4;
/** A cell above the top, which no player sees, may block a tap again and again. After this many, the piece is dropped. */
const MAX_TAPS = 100;

interface Plan {
  readonly placement: Placement;
  /** The taps that are left, each with the state that the piece must be in for it. A hold fits any. */
  readonly taps: { readonly move: Move | 'hold'; readonly from?: PieceState }[];
}

/** The work on one piece. */
interface Progress {
  /** The board that the thinking and the plan are for. */
  board: GameState['board'];
  thinking?: ReturnType<Strategy['choose']>;
  plan?: Plan;
  tapCount: number;
  tappedAt: number;
  groundTicks: number;
}

function planOf(placement: Placement): Plan {
  const taps = pathTo(placement.dropFrom);
  return { placement, taps: placement.hold ? [{ move: 'hold' }, ...taps] : taps };
}

/** Makes a function that works the buttons of one game. Call it before each tick. */
export function createController(
  { getState, press, release }: Controls,
  game: PlayerView,
  strategy: Strategy,
  piecesPerSecond: number,
): () => void {
  const { ruleSet } = game;
  const ticksPerPiece = ruleSet.tickRate / piecesPerSecond;
  let pieces = -1;
  /** The tick on which the piece should lock, and the one before which a polled button cannot be tapped. */
  let dueAt = -Infinity;
  let busyUntil = 0;
  let progress: Progress;

  /** The game's state. If a piece has locked since the last look, work on the next begins. */
  function observe(): GameState {
    const state = getState();
    if (state.stats.pieces !== pieces) {
      pieces = state.stats.pieces;
      dueAt = nextDueTick(dueAt, state, ticksPerPiece);
      progress = { board: state.board, tapCount: 0, tappedAt: state.ticks, groundTicks: 0 };
      release('softDrop');
    }
    // Coded rules may edit the board under a falling piece.
    if (state.board !== progress.board)
      progress = { ...progress, board: state.board, thinking: undefined, plan: undefined };
    return state;
  }

  /** Thinks for one tick, or to the end if it is urgent. Returns a plan once the strategy has chosen. */
  function think(state: GameState, isUrgent: boolean): Plan | undefined {
    const { maxSteps } = strategy;
    const steps = isUrgent ? maxSteps : thinkingSteps(maxSteps, ticksPerPiece, !progress.thinking);
    progress.thinking ??= strategy.choose(state, game);
    for (let left = steps; left > 0; left--) {
      const { done, value } = progress.thinking.next();
      if (!done) continue;
      progress.thinking = undefined;
      return value?.hold && !strategy.reroute
        ? { placement: value, taps: [{ move: 'hold' }] }
        : value && planOf(value);
    }
  }

  /** The taps are spread over the piece's time, for the eye. */
  function isTapDue({ taps }: Plan, state: GameState, timeLeft: number): boolean {
    const [{ move }] = taps;
    const isOnSchedule = (state.ticks - progress.tappedAt) * (taps.length + 1) >= timeLeft;
    // The way down waits until the end, as it starts the lock delay.
    if (strategy.timing === 'even') return timeLeft <= taps.length || (isOnSchedule && move !== 'softDrop');
    return (
      strategy.timing === 'atOnce' ||
      (move === 'down' ? timeLeft <= 0 : isOnSchedule) ||
      nearsStack(state, game, timeLeft)
    );
  }

  /** Whether gravity or a blocked tap has left the piece elsewhere than the next tap, or the drop, needs it. */
  function isOffCourse({ taps, placement }: Plan): boolean {
    if (taps.length === 0)
      return placement.rotation !== game.rotation || (placement.position - game.position) % ROW !== 0;
    const [{ from }] = taps;
    return !!from && (from.position !== game.position || from.rotation !== game.rotation);
  }

  function tap(button: Button): void {
    release(button);
    press(button);
    release(button);
  }

  function tapNext({ taps }: Plan, ticks: number): void {
    const [{ move }] = taps.splice(0, 1);
    const button = move === 'hold' ? move : buttonOf(move);
    if (move === 'hold' && !strategy.reroute) progress.plan = undefined;
    progress.tapCount++;
    progress.tappedAt = ticks;
    busyUntil = ticks + ticksFor(ruleSet, button);
    release('softDrop');
    if (move !== 'softDrop') tap(button);
    else if (ruleSet.modern) for (let before; before !== game.position; tap(button)) before = game.position;
    else {
      // Only the guideline moves a row for each tap. Elsewhere the button stays down while ticks pass.
      press(button);
      busyUntil = ticks + 1;
    }
  }

  /** Outside the guideline, a row down takes time. With polled buttons gravity makes the last, which leaves the most time after it. */
  function awaitFall({ taps }: Plan): void {
    if (ruleSet.polled && taps[1]?.move !== 'down') release('softDrop');
    else press('softDrop');
  }

  function replan({ placement }: Plan, state: GameState): Plan | undefined {
    const found = strategy.reroute?.(placement, state, game);
    return found && planOf(found);
  }

  function dropWhenDue(state: GameState, timeLeft: number): void {
    const hasHardDrop = game.buttons & HARD_DROP;
    // A soft drop takes about a tick for each row, so it starts that much earlier.
    if (timeLeft > (hasHardDrop ? 0 : rowsAboveStack(state))) return;
    if (hasHardDrop) tap('hardDrop');
    else press('softDrop');
    observe();
  }

  return () => {
    let state = observe();
    const { ticks, rules } = state;
    if (!state.piece || state.clearing.length > 0) return;
    if (strategy.timing === 'even' && isOnGround(state)) progress.groundTicks++;
    const isUrgent = progress.groundTicks > Math.max(rules.lockDelay - LOCK_MARGIN, 0);
    const timeLeft = isUrgent ? 0 : dueAt - ticks;

    // A hold can top out, so the status is read after each tap.
    while (state.status === 'playing' && ticks >= busyUntil) {
      const plan = (progress.plan ??= think(state, isUrgent));
      if (!plan) return;
      const isThere = plan.taps.length === 0 && !(strategy.reroute && isOffCourse(plan));
      if (isThere || progress.tapCount >= MAX_TAPS) return dropWhenDue(state, timeLeft);
      if (plan.taps.length > 0 && !isTapDue(plan, state, timeLeft)) return;
      if (isOffCourse(plan)) {
        // A tap that went wrong on this very tick would do so again.
        if (progress.tappedAt === ticks) return;
        progress.plan = replan(plan, state);
      } else if (plan.taps[0].move === 'down' && !ruleSet.modern) return awaitFall(plan);
      else tapNext(plan, ticks);
      state = getState();
    }
  };
}
