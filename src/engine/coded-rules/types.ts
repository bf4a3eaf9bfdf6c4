import type { Outcome, Piece, RuleChanges } from '../types.js';

/** The game, as a hook, a command or a timer has it. It can be used only until that function returns. */
export interface RulesContext<State = unknown> {
  /** The visible rows, top first, without the falling piece. */
  readonly board: readonly string[];
  /** The rows of a stack that pokes over the top of `board`, top first. */
  readonly above: readonly string[];
  /** The falling piece, or null if there is none, as in `onLock`. */
  readonly piece: Piece | null;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly ticks: number;
  /** This game's copy of the rules' `state`. Change it, or assign another. */
  state: State;
  /** A whole number from 0 up to, but not including, `bound`. It follows from the seed, and leaves the pieces alone. */
  random: (bound: number) => number;
  /** Fills a cell with a letter, or empties it with null. */
  setCell: (x: number, y: number, letter: string | null) => void;
  /** Removes a row, and lets the stack above it down. It scores nothing. */
  removeRow: (y: number) => void;
  /** Pushes a row in at the floor, such as `'GGGG.GGGGG'`. */
  addRow: (row: string) => void;
  /** Adds a whole number to the score, or takes it away. */
  addScore: (points: number) => void;
  /** Sets the ticks that a row takes. With null, the level decides again. */
  setGravity: (ticksPerRow: number | null) => void;
  /** Runs one of the rules' `timers`, once, after so many ticks of play. */
  after: (ticks: number, timer: string) => void;
  /** Ends the game as soon as the hook has returned and any lock has been scored. */
  end: (outcome: Outcome) => void;
}

/** A command or a timer. */
export type RulesAction<State = unknown> = (game: RulesContext<State>) => void;

/** Rules with behaviour of their own. Each function must depend on nothing but what it is given. */
export interface CodedRules<State = unknown> extends RuleChanges {
  /** Names these rules in replays, saves and high scores, such as `'cafe@1'`. Change it when their behaviour changes. */
  readonly id: string;
  /** A JSON object, which is copied for each game. */
  readonly state?: State;
  /** Runs before the first piece spawns. */
  onStart?(game: RulesContext<State>): void;
  /** Runs when a piece has settled, before full rows are looked for. */
  onLock?(game: RulesContext<State>, piece: Piece): void;
  /** Runs when full rows have been scored. They still stand on the board. */
  onClear?(
    game: RulesContext<State>,
    clear: { readonly rows: readonly string[]; readonly points: number },
  ): void;
  /** What a player can do beside pressing buttons, by name. */
  readonly commands?: Readonly<Record<string, RulesAction<State>>>;
  /** What `after` can run, by name. */
  readonly timers?: Readonly<Record<string, RulesAction<State>>>;
}
