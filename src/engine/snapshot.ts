import { canHold } from './deal.js';
import { reuse } from './equal.js';
import { landingOf, readRows } from './field.js';
import { cellsOf, type Shape } from './grid.js';
import { letterOf } from './notation.js';
import type { Play } from './play.js';
import type { GameState, Piece } from './types.js';

/** Returns the piece at a spot, and the same object again for as long as it stays there. */
function trackPiece(play: Play): (spot: number) => Piece {
  let piece: Piece;
  let lastShape: Shape;
  let lastSpot: number;
  return (spot) => {
    if (play.shape !== lastShape || spot !== lastSpot) {
      lastShape = play.shape;
      lastSpot = spot;
      piece = { type: letterOf(play.kind), cells: cellsOf(lastShape, spot) };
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
  let board: string[];
  let boardVersion = -1;

  return () => {
    if (boardVersion !== field.version) board = reuse(board, readRows(field));
    boardVersion = field.version;
    return (last = reuse(last, {
      status: play.status,
      outcome: play.outcome,
      board,
      piece: play.falling ? pieceAt(play.spot) : null,
      ghost: play.falling && rules.ghost ? ghostAt(landingOf(field, play.shape, play.spot)) : null,
      next: reuse(
        last?.next,
        play.queue.filter((kind, index) => kind >= 0 && index < rules.previews).map(letterOf),
      ),
      hold: play.holdKind < 0 ? null : letterOf(play.holdKind),
      canHold: canHold(play),
      clearing: reuse(
        last?.clearing,
        play.clearing.filter((y) => y >= 0),
      ),
      score: play.score,
      lines: play.lines,
      level: play.level,
      ticks: play.ticks,
      tickRate: play.ruleSet.tickRate,
      rules,
      mode,
      goal: goal.total ? reuse(last?.goal, { done: goalDone(play), total: goal.total }) : null,
      stats: reuse(last?.stats, { ...play.stats }),
    }));
  };
}
