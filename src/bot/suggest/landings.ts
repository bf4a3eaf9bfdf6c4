// Every place where a piece can lock. A puzzle is only called hopeless if none has been left out.
import { createField, fits, landingOf } from '../../engine/core/field.js';
import { cellsOf, ROW } from '../../engine/core/grid.js';
import { spinOf } from '../../engine/rules/guideline-scoring.js';
import type { Button } from '../../engine/types.js';
import { footOf, heightOf, OUTLINES, type Columns, type Outline } from '../attack/columns.js';
import { forEachPlacement } from '../attack/placements.js';
import { entryOf, move, reachable, type Position, type World } from '../search.js';
import type { Puzzle } from './position.js';

/** Hears of one place, by the bottom left corner of the piece's cells. */
export type Land = (outline: Pick<Outline, 'columns'>, x: number, y: number, isSpin: boolean) => void;

/** With this many free rows at the top, a piece can turn and shift above the stack as if from far above. */
const HEADROOM = 4;
const MOVES: readonly Button[] = ['left', 'right', 'rotateCw', 'rotateCcw', 'rotate180'];

/** How many rows there are up to a board's highest cell. */
export const stackOf = (board: Columns): number => heightOf(board.reduce((all, column) => all | column, 0));

function worldOf({ ruleSet, width, height, ticksPerRow }: Puzzle, board: Columns): World {
  const rows = [];
  for (let y = stackOf(board) - 1; y >= 0; y--)
    rows.push(Array.from(board, (column) => ((column >>> y) & 1 ? 'G' : '.')).join(''));
  return { field: createField(width, height, rows), ruleSet, ticksPerRow };
}

/** Each way into each position, where a press acts at once and a piece can go down by single rows. */
function everyArrival(world: World, kind: number, start: Position): Position[] {
  const { field, ruleSet } = world;
  const moves = ruleSet.modern ? MOVES : MOVES.slice(0, 3);
  const arrivals = [start];
  const seen = new Set<number>();
  for (const from of arrivals) {
    const { turn, spot } = from;
    if (seen.has(spot * 4 + turn)) continue;
    seen.add(spot * 4 + turn);
    if (fits(field, ruleSet.shapes[kind][turn], spot + ROW))
      arrivals.push({ turn, spot: spot + ROW, ticks: 0 });
    for (const button of moves) {
      const next = move(world, kind, from, button);
      if (next) arrivals.push(next);
    }
  }
  return arrivals;
}

/** Tries the real moves, one at a time. It takes some thirty times as long as the flood fill. */
function landByMoves(world: World, kind: number, start: Position, land: Land): void {
  const { field, ruleSet, ticksPerRow } = world;
  const isExact = !ruleSet.polled;
  const seen = new Set<string>();
  for (const position of (isExact ? everyArrival : reachable)(world, kind, start)) {
    const { turn, button, from } = position;
    const shape = ruleSet.shapes[kind][turn];
    if (isExact && fits(field, shape, position.spot + ROW)) continue;
    const spot = landingOf(field, shape, position.spot);
    // Under instant gravity a piece may have fallen after its turn, which undoes a spin.
    const restsAsTurned =
      !!ticksPerRow ||
      (!!from && !!button && move({ ...world, ticksPerRow: 1 }, kind, from, button)?.spot === spot);
    const isTurnedIn = !!ruleSet.modern && !!button?.startsWith('rotate') && restsAsTurned;
    const isSpin = isTurnedIn && spinOf({ kind, turn, spot, field }, false) !== 'none';
    const key = `${spot} ${turn} ${isSpin}`;
    if (seen.has(key)) continue;
    seen.add(key);

    const cells = cellsOf(shape, spot);
    const [left, bottom] = footOf(cells);
    // A piece that locks wholly above the top ends the game.
    if (bottom < 0) continue;
    const columns: number[] = [];
    for (const [x, y] of cells) columns[x - left] = (columns[x - left] ?? 0) | (1 << (bottom - y));
    land({ columns }, left, field.height - 1 - bottom, isSpin);
  }
}

/** Whether a kind can spawn over a board. */
export const canSpawn = (puzzle: Puzzle, board: Columns, kind: number): boolean =>
  stackOf(board) <= puzzle.height - HEADROOM || !!entryOf(worldOf(puzzle, board), kind);

/**
 * Visits each place for a kind: from `start`, or else from where it spawns. Returns whether it had to go the
 * slow way.
 */
export function forEachLanding(
  puzzle: Puzzle,
  board: Columns,
  kind: number,
  land: Land,
  start?: Position,
): boolean {
  const isFree =
    puzzle.ruleSet.modern && puzzle.ticksPerRow > 0 && stackOf(board) <= puzzle.height - HEADROOM;
  if (isFree && !start) {
    forEachPlacement(
      board,
      kind,
      (turn, x, y, spin) => land(OUTLINES[kind][turn], x, y, spin !== 'none'),
      true,
    );
    return false;
  }
  const world = worldOf(puzzle, board);
  const from = start ?? entryOf(world, kind);
  if (from) landByMoves(world, kind, from, land);
  return true;
}
