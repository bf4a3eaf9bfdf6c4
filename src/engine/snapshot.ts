import { canHold } from './core/spawn.js';
import { landingOf, readRows } from './core/field.js';
import { cellsOf, type Shape } from './core/grid.js';
import type { GameData } from './core/game-data.js';
import { reuse } from './equal.js';
import { letterOf, NO_PIECE } from './piece-kinds.js';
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

/** Returns the piece at a position, and the same object again for as long as it stays there. */
function trackPiece(game: GameData): (position: number) => Piece {
  let piece: Piece;
  let lastShape: Shape;
  let lastPosition: number;
  return (position) => {
    if (game.shape !== lastShape || position !== lastPosition) {
      lastShape = game.shape;
      lastPosition = position;
      const cells = freeze(cellsOf(lastShape, position).map((cell) => freeze(cell)));
      piece = freeze({ type: letterOf(game.kind), cells });
    }
    return piece;
  };
}

function goalDone({ goal, goalDone, ticks, ruleSet }: GameData): number {
  return goal.lastTick ? Math.floor(ticks / ruleSet.tickRate) : goalDone;
}

/** Makes a game's `getState`, which builds a snapshot on demand and reuses what did not change. */
export function createSnapshots(game: GameData): () => GameState {
  const { field, goal } = game;
  const { rules, mode } = game.setup;
  const pieceAt = trackPiece(game);
  const ghostAt = trackPiece(game);
  let last: GameState | undefined;
  let boardRevision: number;

  return () => {
    const board = last && boardRevision === field.revision ? last.board : keep(last?.board, readRows(field));
    boardRevision = field.revision;
    const previews = game.queue.filter((kind, index) => kind !== NO_PIECE && index < rules.previews);
    const visibleClearing = game.clearing.filter((y) => y >= 0);
    last = keep(last, {
      status: game.status,
      outcome: game.outcome,
      board,
      piece: game.falling ? pieceAt(game.position) : null,
      ghost: game.falling && rules.ghost ? ghostAt(landingOf(field, game.shape, game.position)) : null,
      next: keep(last?.next, previews.map(letterOf)),
      hold: game.holdKind === NO_PIECE ? null : letterOf(game.holdKind),
      canHold: canHold(game),
      clearing: keep(last?.clearing, visibleClearing),
      score: game.score,
      lines: game.lines,
      level: game.level,
      ticks: game.ticks,
      tickRate: game.ruleSet.tickRate,
      rules,
      mode,
      goal: goal.total ? keep(last?.goal, { done: goalDone(game), total: goal.total }) : null,
      stats: keep(last?.stats, { ...game.stats }),
      incoming: game.incoming ?? NO_GARBAGE,
    });
    return last;
  };
}
