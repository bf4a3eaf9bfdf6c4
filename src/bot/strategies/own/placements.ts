import { fullRows, readRows, removeRows, writeCells } from '../../../engine/core/field.js';
import { ticksPerRow } from '../../../engine/core/game-data.js';
import { offsetOf, ORIGIN } from '../../../engine/core/grid.js';
import { pieceAt } from '../../../engine/core/piece.js';
import type { PlayerView } from '../../../engine/internals.js';
import { kindOf } from '../../../engine/piece-kinds.js';
import type { GuidelineTimers } from '../../../engine/rules/guideline-driver.js';
import { spinOf } from '../../../engine/rules/guideline-scoring.js';
import type { GravityTimers } from '../../../engine/rules/step-gravity.js';
import type { GameState } from '../../../engine/types.js';
import { createContext, type MoveContext } from '../../moves/context.js';
import { placementsOf, type Placement } from '../../moves/placements.js';
import { isResting, spawnState, startState, type Move, type PieceState } from '../../moves/move.js';
import { searchStates } from '../../moves/search.js';
import type { BotPlacement } from './types.js';

const MOVES: readonly Move[] = ['rotateCw', 'rotateCcw', 'rotate180', 'left', 'right', 'down'];

/** A text that is the same for two placements only if they come to the same. It reads a host's answer too. */
export function answerKey({ piece, hold, spin }: Pick<BotPlacement, 'piece' | 'hold' | 'spin'>): string {
  const cells = piece.cells.map((cell, index) => `${cell}${piece.letters?.[index] ?? piece.type}`);
  return `${cells.sort().join(' ')} ${hold} ${spin}`;
}

/** The same for a placement. */
export const placementKey = ({ context, kind, rotation, position, hold, spin }: Placement): string =>
  answerKey({ piece: pieceAt(context.ruleSet, kind, rotation, position), hold, spin });

/** The spin that the falling piece has earned already. */
function currentSpin(context: MoveContext, game: PlayerView): PieceState['spin'] {
  const { lastMove = 'other' } = game.timers as Partial<GuidelineTimers>;
  if (lastMove === 'other' || !isResting(context, game)) return 'none';
  return spinOf({ ...game, field: context.field }, lastMove === 'farKick');
}

/** Every placement of the falling piece, and of the one that a hold would bring. The first is straight below the piece. */
export function findAllPlacements(
  { above, board, canHold, hold, next }: GameState,
  game: PlayerView,
): Placement[] {
  const gravity = ticksPerRow(game);
  // Presses between two ticks take no time, so only true 20G is instant.
  const context = { ...createContext(game, [...above, ...board]), ticksPerRow: gravity };
  const { sinceStep = 0 } = game.timers as Partial<GravityTimers>;
  const untilFall = Math.max(gravity - sinceStep, 1);
  const from = (start: PieceState, isHeld: boolean): Placement[] =>
    placementsOf(context, searchStates(context, { ...start, untilFall }, MOVES), isHeld);

  const letter = canHold && (hold ?? next.at(0));
  const held = letter && spawnState(context, kindOf(letter));
  const all = [
    ...from({ ...startState(game), spin: currentSpin(context, game) }, false),
    ...(held ? from(held, true) : []),
  ];
  const seen = new Set<string>();
  return all.filter((placement) => !seen.has(placementKey(placement)) && seen.add(placementKey(placement)));
}

/** A placement as a host sees it. */
export function toBotPlacement({
  context: { field, ruleSet },
  kind,
  rotation,
  position,
  hold,
  spin,
}: Placement): BotPlacement {
  const piece = pieceAt(ruleSet, kind, rotation, position);
  const after = { ...field, cells: field.cells.slice() };
  piece.cells.forEach((cell, index) => {
    if (cell[1] < 0 && ruleSet.cropsTop) return;
    writeCells(after, ORIGIN + offsetOf(cell), piece.letters?.[index] ?? piece.type);
    after.top = Math.min(after.top, cell[1]);
  });
  const full = fullRows(after, after.top, after.height - 1);
  removeRows(after, full);
  return { piece, turn: rotation, hold, spin, lines: full.length, board: readRows(after) };
}
