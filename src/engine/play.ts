import { createField, type Field } from './field.js';
import { ORIGIN, ROW, type Shape } from './grid.js';
import { createGoal, garbageRows, type Goal } from './modes.js';
import { PIECE_LETTERS } from './notation.js';
import type { Setup } from './options.js';
import { createRandom } from './random.js';
import { RANDOMIZERS } from './randomizers.js';
import type { RuleSet } from './rules/rule-set.js';
import type { GameEvents, GameStats, Handling, Outcome, Status } from './types.js';

/** `gameOver` waits with its outcome alone: the rest of its payload needs the final state. */
type Queued = Omit<GameEvents, 'gameOver'> & { gameOver: Outcome };

/** An event that waits for the state to be whole again. */
type QueuedEvent = { [Name in keyof Queued]: [Name, Queued[Name]] }[keyof Queued];

/** The private, mutable state of one game, which the core and the rule set's driver share. */
export interface Play {
  readonly setup: Setup;
  readonly ruleSet: RuleSet;
  readonly goal: Goal;
  readonly field: Field;
  /** For each piece kind, the spot where it spawns. */
  readonly spawnSpots: readonly number[];
  /** Deals the kind that follows those in `queue`, or -1 when a puzzle has no more. */
  readonly draw: () => number;
  /** The coming kinds, one more than the previews show. */
  readonly queue: number[];
  readonly stats: { -readonly [Key in keyof GameStats]: number };
  /** Left undefined until someone listens, so that a bare replay builds no payloads. */
  events: QueuedEvent[] | undefined;
  status: Status;
  outcome: Outcome | null;
  handling: Handling;
  /** The bits of the buttons that are down. */
  held: number;
  /** Whether there is a piece. If not, the next four fields describe the last one. */
  falling: boolean;
  kind: number;
  turn: number;
  shape: Shape;
  spot: number;
  /** The kind in the hold, or -1. */
  holdKind: number;
  holdUsed: boolean;
  /** Full rows that still stand, top first. */
  clearing: readonly number[];
  /** Clearing locks in the current unbroken run. */
  run: number;
  goalDone: number;
  score: number;
  lines: number;
  level: number;
  ticks: number;
}

function spawnSpotOf(ruleSet: RuleSet, shape: Shape, width: number): number {
  const columns = shape.map((offset) => (ORIGIN + offset) % ROW);
  const centred = ruleSet.spawnsLeft ? 0 : (width - 10) >> 1;
  return ORIGIN + Math.max(Math.min(centred, width - 1 - Math.max(...columns)), -Math.min(...columns));
}

/** The state of a game that has not started. */
export function createPlay(setup: Setup, ruleSet: RuleSet): Play {
  const { rules, seed } = setup;
  const goal = createGoal(setup.mode, ruleSet.tickRate);
  const given = setup.pieces || (ruleSet.opening ?? '');
  const randomKind = RANDOMIZERS[rules.randomizer](createRandom(seed));
  let drawn = 0;
  const draw = (): number =>
    drawn < given.length ? PIECE_LETTERS.indexOf(given[drawn++]) : goal.onlyGivenPieces ? -1 : randomKind();

  return {
    setup,
    ruleSet,
    goal,
    draw,
    field: createField(
      rules.width,
      rules.height,
      goal.garbage ? garbageRows(goal.garbage, rules.width, seed) : setup.board,
    ),
    spawnSpots: ruleSet.shapes.map(([shape]) => spawnSpotOf(ruleSet, shape, rules.width)),
    queue: Array.from({ length: rules.previews + 1 }, draw),
    stats: {
      pieces: 0,
      singles: 0,
      doubles: 0,
      triples: 0,
      quads: 0,
      spins: 0,
      perfectClears: 0,
      maxCombo: 0,
    },
    events: undefined,
    status: 'ready',
    outcome: null,
    handling: setup.handling,
    held: 0,
    falling: false,
    kind: 0,
    turn: 0,
    shape: ruleSet.shapes[0][0],
    spot: 0,
    holdKind: -1,
    holdUsed: false,
    clearing: [],
    run: 0,
    goalDone: 0,
    score: 0,
    lines: 0,
    level: setup.startLevel,
    ticks: 0,
  };
}

/** The gravity of the current level. */
export function ticksPerRow({ setup, ruleSet, level }: Pick<Play, 'setup' | 'ruleSet' | 'level'>): number {
  const { gravity } = setup.rules;
  return gravity[Math.min(level - ruleSet.firstLevel, gravity.length - 1)];
}

/** Ends the game. */
export function finish(play: Play, outcome: Outcome): void {
  play.status = 'over';
  play.outcome = outcome;
  play.events?.push(['gameOver', outcome]);
}
