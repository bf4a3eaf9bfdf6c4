import { canHold } from './core/deal.js';
import { landingOf, readRows } from './core/field.js';
import { cellsOf, type Shape } from './core/grid.js';
import type { Play } from './core/play.js';
import { reuse } from './equal.js';
import { letterOf, NO_PIECE } from './letters.js';
import type { GameState, Piece } from './types.js';

const { freeze } = Object;
const NO_GARBAGE = freeze([]);

/**
 * `previous` if nothing has changed, else `next`. A part lives on in later snapshots, so it is frozen:
 * a change to one would show in them all.
 */
function keep<Part extends object>(previous: Part | null | undefined, next: Part): Part {
  return reuse(previous ?? undefined, next) === next ? freeze(next) : (previous as Part);
}

/** Returns the piece at a spot, and the same object again for as long as it stays there. */
function trackPiece(play: Play): (spot: number) => Piece {
  let piece: Piece;
  let lastShape: Shape;
  let lastSpot: number;
  return (spot) => {
    if (play.shape !== lastShape || spot !== lastSpot) {
      lastShape = play.shape;
      lastSpot = spot;
      const cells = freeze(cellsOf(lastShape, spot).map((cell) => freeze(cell)));
      piece = freeze({ type: letterOf(play.kind), cells });
    }
    return piece;
  };
}

function goalDone({ goal, goalDone, ticks, ruleSet }: Play): number {
  return goal.lastTick ? Math.floor(ticks / ruleSet.tickRate) : goalDone;
}

/** Makes a game's `getState`, which builds a snapshot on demand and reuses what did not change. */
export function createSnapshots(play: Play): () => GameState {
  const { field, goal } = play;
  const { rules, mode } = play.setup;
  const pieceAt = trackPiece(play);
  const ghostAt = trackPiece(play);
  let last: GameState | undefined;
  let boardRevision: number;

  return () => {
    const board = last && boardRevision === field.revision ? last.board : keep(last?.board, readRows(field));
    boardRevision = field.revision;
    const previews = play.queue.filter((kind, index) => kind !== NO_PIECE && index < rules.previews);
    const visibleClearing = play.clearing.filter((y) => y >= 0);
    last = keep(last, {
      status: play.status,
      outcome: play.outcome,
      board,
      piece: play.falling ? pieceAt(play.spot) : null,
      ghost: play.falling && rules.ghost ? ghostAt(landingOf(field, play.shape, play.spot)) : null,
      next: keep(last?.next, previews.map(letterOf)),
      hold: play.holdKind === NO_PIECE ? null : letterOf(play.holdKind),
      canHold: canHold(play),
      clearing: keep(last?.clearing, visibleClearing),
      score: play.score,
      lines: play.lines,
      level: play.level,
      ticks: play.ticks,
      tickRate: play.ruleSet.tickRate,
      rules,
      mode,
      goal: goal.total ? keep(last?.goal, { done: goalDone(play), total: goal.total }) : null,
      stats: keep(last?.stats, { ...play.stats }),
      incoming: play.incoming ?? NO_GARBAGE,
    });
    return last;
  };
}
