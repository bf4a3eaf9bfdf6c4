import { createField, type Field } from '../../engine/core/field.js';
import { ticksPerRow } from '../../engine/core/game-data.js';
import type { PlayerView } from '../../engine/internals.js';
import { stackHeight } from '../../engine/options/notation.js';
import type { RuleSet } from '../../engine/rules/rule-set.js';

/** The board, rules and gravity under which a piece is moved. */
export interface MoveContext {
  readonly field: Field;
  readonly ruleSet: RuleSet;
  /** 0 for instant gravity. */
  readonly ticksPerRow: number;
}

/** The context of a game with `rows` on its floor. */
export function createContext(game: PlayerView, rows: readonly string[]): MoveContext {
  const { width, height } = game.setup.rules;
  const gravity = ticksPerRow(game);
  return {
    field: createField(width, height, rows.slice(rows.length - stackHeight(rows))),
    ruleSet: game.ruleSet,
    // A piece that falls more than a row a tick is on the ground before the next press.
    ticksPerRow: gravity < 1 ? 0 : gravity,
  };
}
