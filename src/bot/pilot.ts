import { bitOf } from '../engine/buttons.js';
import { bottomOf } from '../engine/core/grid.js';
import type { PlayerView } from '../engine/internals.js';
import { stackHeight } from '../engine/options/notation.js';
import { ticksPerRow } from '../engine/core/game-data.js';
import type { Button, Game, GameState } from '../engine/types.js';
import { chooseSteps, type Step } from './choose.js';
import { ticksFor } from './search.js';

/** The buttons and the view that a player has. */
export type Seat = Pick<Game, 'getState' | 'press' | 'release'>;

/** The rows of air that a piece must keep under it for the pilot to take its time. */
const SAFE_ROWS = 4;

/** Presses a button anew, and lets it go. */
export function tap({ press, release }: Seat, button: Button): void {
  release(button);
  press(button);
  release(button);
}

/**
 * The tick on which a new piece should lock. Time that was won or lost on the last carries over, up to one
 * piece's worth, so that the pace holds on average.
 */
export function nextDueOf(lastDue: number, ticks: number, ticksPerPiece: number, pieces: number): number {
  const earliest = pieces ? ticks - ticksPerPiece / 2 : ticks;
  return Math.min(Math.max(lastDue, earliest), ticks + ticksPerPiece) + ticksPerPiece;
}

/** Makes a function that works the buttons for one game. Call it before each tick. */
export function createPilot(seat: Seat, game: PlayerView, piecesPerSecond: number): () => void {
  const { getState, press, release } = seat;
  const ticksPerPiece = game.ruleSet.tickRate / piecesPerSecond;
  const hasHardDrop = game.buttons & bitOf('hardDrop');
  let steps: Step[] | undefined;
  let pieces = -1;
  /** The ticks on which the piece should lock, before which no button may be tapped, and of the last tap. */
  let dueAt = -Infinity;
  let busyUntil = 0;
  let tappedAt = 0;

  const rowsOfAir = ({ board }: GameState): number =>
    board.length - stackHeight(board) - 1 - bottomOf(game.ruleSet.shapes[game.kind][game.turn], game.spot);

  /** Spreads the steps over the piece's time, for the eye, but only while gravity leaves room. */
  function mayDawdle(state: GameState, stepsLeft: number): boolean {
    const timeLeft = dueAt - state.ticks;
    return (
      (state.ticks - tappedAt) * (stepsLeft + 1) < timeLeft &&
      (rowsOfAir(state) - SAFE_ROWS) * ticksPerRow(game) > timeLeft
    );
  }

  /** Takes the piece down. Without the guideline's one row a tap, that takes ticks. */
  function descend(): void {
    if (!game.ruleSet.modern) return press('softDrop');
    for (let spot; spot !== game.spot; tap(seat, 'softDrop')) spot = game.spot;
  }

  function noteNewPiece({ stats, ticks }: GameState): void {
    if (stats.pieces === pieces) return;
    pieces = stats.pieces;
    steps = undefined;
    dueAt = nextDueOf(dueAt, ticks, ticksPerPiece, pieces);
    tappedAt = ticks;
    release('softDrop');
  }

  /** Does the next thing, and returns whether there may be more to do before the tick. */
  function act(): boolean {
    const state = getState();
    noteNewPiece(state);
    if (state.status !== 'playing' || !state.piece || state.clearing.length || state.ticks < busyUntil)
      return false;

    const strayed = steps?.[0] && (steps[0].turn !== game.turn || steps[0].spot !== game.spot);
    // A cell above the top, which no player sees, may have blocked the tap. Planning again at once would never end.
    if (strayed && tappedAt === state.ticks) return false;
    if (!steps || strayed) steps = chooseSteps(state, game);
    const [step] = steps;
    if (!step) {
      if (state.ticks + (hasHardDrop ? 0 : rowsOfAir(state)) < dueAt) return false;
      if (hasHardDrop) tap(seat, 'hardDrop');
      else press('softDrop');
      noteNewPiece(getState());
      return false;
    }
    if (mayDawdle(state, steps.length)) return false;

    release('softDrop');
    if (step.button === 'softDrop') descend();
    else tap(seat, step.button);
    tappedAt = state.ticks;
    busyUntil =
      state.ticks +
      (step.button === 'softDrop' && !game.ruleSet.modern ? 1 : ticksFor(game.ruleSet, step.button));
    steps = step.button === 'hold' ? undefined : steps.slice(1);
    return true;
  }

  return () => {
    while (act());
  };
}
