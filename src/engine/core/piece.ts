import { letterOf } from '../piece-kinds.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Piece } from '../types.js';
import { cellsOf } from './grid.js';

/** A piece as a host sees it. */
export function pieceAt(ruleSet: RuleSet, kind: number, rotation: number, position: number): Piece {
  const piece = { type: letterOf(kind), cells: cellsOf(ruleSet.shapes[kind][rotation], position) };
  const letters = ruleSet.cellLetters?.[kind];
  return letters ? { ...piece, letters } : piece;
}
