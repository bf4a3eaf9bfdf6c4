import type { Shape } from '../grid.js';
import type { Play } from '../play.js';
import type { Rules } from '../types.js';

/** All that sets one rule set apart. The core reads these fields and never a rule set's name. */
export interface RuleSet {
  /** The figures that a host may change. */
  readonly defaults: Omit<Rules, 'extends'>;
  readonly tickRate: number;
  readonly firstLevel: number;
  /** The highest `startLevel`. */
  readonly lastLevel: number;
  /** The bits of the buttons it has, apart from `hold`, which is up to the rules. */
  readonly buttons: number;
  /** For each piece kind, its clockwise turns, placed where it spawns in a field 10 wide. */
  readonly shapes: readonly (readonly Shape[])[];
  /** The offsets that a turn tries, in order. Without this, it tries only in place. */
  readonly kicks?: (kind: number, from: number, quarters: number) => readonly number[];
  /** The level after so many lines, where lines decide it. */
  readonly levelAt?: (startLevel: number, lines: number) => number;
  /** Buttons are read once a tick, so a press alone moves nothing. */
  readonly polled?: true;
  /** Has T-spins, follows `handling`, and takes fractional or instant gravity. */
  readonly modern?: true;
  /** Pieces spawn in the same columns whatever the width. */
  readonly spawnsLeft?: true;
  /** Cells that lock above the top vanish. */
  readonly cropsTop?: true;
  /** A piece that does not fit at its spawn stays on the last screen. */
  readonly showsLastPiece?: true;
  /** The pieces that open a game which has no `pieces` of its own. */
  readonly opening?: string;
  readonly drive: (play: Play) => Driver;
}

/** Runs one game's timers and buttons. */
export interface Driver {
  start: () => void;
  /** A button has gone down; `play.held` includes it already. */
  press: (bit: number) => void;
  /** How many ticks remain until the next one on which something may happen: at least 1. */
  wait: () => number;
  /** Runs one tick, or several that all come before the one that `wait` names. */
  advance: (ticks: number) => void;
}
