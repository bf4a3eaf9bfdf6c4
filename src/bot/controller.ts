// Paces and presses for every bot: it asks a strategy where a piece goes, and taps it there in the piece's time.
import { HARD_DROP } from '../engine/buttons.js';
import type { PlayerView } from '../engine/internals.js';
import type { Button, Game, GameState } from '../engine/types.js';
import { buttonOf, startState, ticksFor, type PieceState } from './moves/move.js';
import { cellsKey, findPlacements, type Placement } from './moves/placements.js';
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
  readonly taps: { readonly button: Button; readonly from?: PieceState }[];
}

/** The work on one piece. */
interface Progress {
  thinking?: Iterator<void, Placement>;
  plan?: Plan;
  tapCount: number;
  tappedAt: number;
  groundTicks: number;
}

function planOf(placement: Placement): Plan {
  const taps = pathTo(placement.dropFrom).map(({ move, from }) => ({ button: buttonOf(move), from }));
  return { placement, taps: placement.hold ? [{ button: 'hold' }, ...taps] : taps };
}

/** A plan for the same placement from where the piece is now, if that is still in reach. */
function reroute({ context, cells, spin }: Placement, game: PlayerView): Plan | undefined {
  const key = cellsKey(cells);
  const found = findPlacements(context, startState(game)).find(
    (other) => other.spin === spin && cellsKey(other.cells) === key,
  );
  return found && planOf(found);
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
      progress = { tapCount: 0, tappedAt: state.ticks, groundTicks: 0 };
      release('softDrop');
    }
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
      return value.hold && strategy.choosesAgain
        ? { placement: value, taps: [{ button: 'hold' }] }
        : planOf(value);
    }
  }

  /** The taps are spread over the piece's time, for the eye. */
  function isTapDue({ taps }: Plan, state: GameState, timeLeft: number): boolean {
    const isOnSchedule = (state.ticks - progress.tappedAt) * (taps.length + 1) >= timeLeft;
    if (strategy.hurriesNearStack) return isOnSchedule || nearsStack(state, game, timeLeft);
    // A soft drop waits until the end, as it starts the lock delay.
    return timeLeft <= taps.length || (isOnSchedule && taps[0].button !== 'softDrop');
  }

  /** Whether gravity or a blocked tap has left the piece elsewhere than the next tap needs it. */
  const isOffCourse = ({ taps: [{ from }] }: Plan): boolean =>
    !!from && (from.position !== game.position || from.rotation !== game.rotation);

  function tap(button: Button): void {
    release(button);
    press(button);
    release(button);
  }

  function tapNext({ taps }: Plan, ticks: number): void {
    const [{ button }] = taps.splice(0, 1);
    if (button === 'hold' && strategy.choosesAgain) progress.plan = undefined;
    progress.tapCount++;
    progress.tappedAt = ticks;
    busyUntil = ticks + ticksFor(ruleSet, button);
    release('softDrop');
    if (button !== 'softDrop') tap(button);
    else if (ruleSet.modern) for (let before; before !== game.position; tap(button)) before = game.position;
    else {
      // Only the guideline moves a row for each tap. Elsewhere the button stays down while ticks pass.
      press(button);
      busyUntil = ticks + 1;
    }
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
    if (!strategy.hurriesNearStack && isOnGround(state)) progress.groundTicks++;
    const isUrgent = progress.groundTicks > Math.max(rules.lockDelay - LOCK_MARGIN, 0);
    const timeLeft = isUrgent ? 0 : dueAt - ticks;

    // A hold can top out, so the status is read after each tap.
    while (state.status === 'playing' && ticks >= busyUntil) {
      const plan = (progress.plan ??= think(state, isUrgent));
      if (!plan) return;
      if (plan.taps.length === 0 || progress.tapCount >= MAX_TAPS) return dropWhenDue(state, timeLeft);
      if (!isTapDue(plan, state, timeLeft)) return;
      if (!isOffCourse(plan)) tapNext(plan, ticks);
      // A tap that went wrong on this very tick would do so again.
      else if (progress.tappedAt === ticks) return;
      else progress.plan = strategy.choosesAgain ? undefined : reroute(plan.placement, game);
      state = getState();
    }
  };
}
