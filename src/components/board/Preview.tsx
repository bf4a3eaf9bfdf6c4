import { memo, useMemo, type ReactNode } from 'react';
import { cellsOf, ORIGIN } from '../../engine/core/grid.js';
import { pieceAt } from '../../engine/core/piece.js';
import { resolveRules } from '../../engine/options/rules.js';
import { kindOf } from '../../engine/piece-kinds.js';
import { pieceLettersOf, ruleSetOf } from '../../engine/rules/compile.js';
import { fromCorner } from '../../engine/rules/pictures.js';
import type { GameOptions, Piece, Rules } from '../../engine/types.js';
import { useGameContext } from '../../react/context.js';
import { useStableValue } from '../../react/stable-values.js';
import { useSummary } from '../../react/use-selector.js';
import { Blocks } from './Blocks.js';

/** The prop of every part that shows pieces outside the board. */
export interface PreviewProps {
  /** Whose shapes to show, turned as they spawn: by default the game's, or else those of `guideline`. */
  rules?: GameOptions['rules'];
}

/** The rules whose pieces a part shows. */
export function usePreviewRules(given: PreviewProps['rules']): Rules {
  const inGame = useSummary(useGameContext().seat, (state) => state.rules);
  const own = useStableValue(given ?? undefined);
  return useMemo(
    () => (own === undefined && inGame ? inGame : resolveRules(own ?? 'guideline')),
    [own, inGame],
  );
}

/** A piece as it spawns. */
export const spawnPiece = (rules: Rules, letter: string): Piece =>
  pieceAt(ruleSetOf(rules), kindOf(letter), 0, ORIGIN);

/** The columns and rows that hold any of some rules' pieces as it spawns. They are never fewer than the usual 4 and 2. */
export function slotSizeOf(rules: Rules): { columns: number; rows: number } {
  const { shapes } = ruleSetOf(rules);
  const cells = [...pieceLettersOf(rules)].flatMap((letter) =>
    fromCorner(cellsOf(shapes[kindOf(letter)][0], ORIGIN)),
  );
  return {
    columns: Math.max(4, ...cells.map(([x]) => x + 1)),
    rows: Math.max(2, ...cells.map(([, y]) => y + 1)),
  };
}

/** One place for a piece. Its size is fixed, so that the layout holds still whatever is in it. */
export const Slot = memo(function Slot({
  rules,
  type,
}: {
  rules: Rules;
  type: string | undefined;
}): ReactNode {
  const { columns, rows } = useMemo(() => slotSizeOf(rules), [rules]);
  return (
    <span className="tk-slot" data-columns={columns} data-rows={rows}>
      {type && (
        <span className="tk-tetromino">
          <Blocks {...spawnPiece(rules, type)} place="preview" />
        </span>
      )}
    </span>
  );
});
