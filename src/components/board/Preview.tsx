import { memo, type ReactNode } from 'react';
import { oneOf } from '../../engine/check.js';
import { cellsOf, ORIGIN } from '../../engine/core/grid.js';
import { PIECE_LETTERS } from '../../engine/piece-kinds.js';
import { RULE_NAMES, RULE_SETS } from '../../engine/rules/index.js';
import type { Piece, PieceType, RulesName } from '../../engine/types.js';
import { useGameContext } from '../../react/context.js';
import { useSummary } from '../../react/use-selector.js';
import { Blocks, cornerOf } from './Blocks.js';
import { flag } from '../shared/part.js';

/** The prop of every part that shows pieces outside the board. */
export interface PreviewProps {
  /** Whose spawn turn to show: by default the game's rule set, or else `guideline`. */
  rules?: RulesName | undefined;
}

/** The rule set whose spawn turns a part shows. */
export function useRulesName(given: RulesName | undefined): RulesName {
  const inGame = useSummary(useGameContext().seat, (state) => state.rules.extends);
  return oneOf(RULE_NAMES)(given ?? inGame ?? 'guideline', 'rules');
}

/** A piece as it spawns. */
export const spawnPiece = (rules: RulesName, type: string): Piece => ({
  type: type as PieceType,
  cells: cellsOf(RULE_SETS[rules].shapes[PIECE_LETTERS.indexOf(type)][0], ORIGIN),
});

/** Whether a rule set's pieces spawn standing up, and so need taller slots. */
export function spawnsUpright(rules: RulesName): boolean {
  const { cells } = spawnPiece(rules, 'I');
  return cells.every(([x]) => x === cornerOf(cells)[0]);
}

/** One place for a piece. Its size is fixed, so that the layout holds still whatever is in it. */
export const Slot = memo(function Slot({
  rules,
  type,
}: {
  rules: RulesName;
  type: string | undefined;
}): ReactNode {
  return (
    <span className="tk-slot" data-upright={flag(spawnsUpright(rules))}>
      {type && (
        <span className="tk-tetromino">
          <Blocks {...spawnPiece(rules, type)} place="preview" />
        </span>
      )}
    </span>
  );
});
