// A seat's game is fully determined by its options and its log of inputs. The server and both clients play the same
// log.
import { BUTTONS } from '../engine/buttons.js';
import type { GameData } from '../engine/core/game-data.js';
import { setHandling, tick, toggle } from '../engine/inputs.js';
import { GARBAGE, HANDLING } from '../engine/replay/format.js';
import { receiveGarbage } from '../engine/modes/versus/plugin.js';

/**
 * A button's index, which toggles it; `HANDLING` and its three parts; or `GARBAGE` with the rows and the hole.
 * A client sends only the packet's id for garbage, so that it cannot choose the rows or the hole.
 */
export type Input = readonly [tick: number, code: number, ...values: number[]];

/** Consecutive inputs from a log. */
export interface Batch {
  /** How many inputs came before these. */
  readonly from: number;
  readonly log: readonly Input[];
  /** How far the game has been played. No later input is before this tick. */
  readonly ticks: number;
}

/** The longest input takes 16 bytes, so a message stays within the 4 kB that Colyseus allows. */
export const MAX_BATCH_INPUTS = 200;

/** The inputs after the first `from`, cut to what fits in one message. */
export function batchOf(from: number, rest: readonly Input[], ticks: number): Batch {
  return { from, log: rest.slice(0, MAX_BATCH_INPUTS), ticks: rest[MAX_BATCH_INPUTS]?.[0] ?? ticks };
}

/** Advances a game to a tick, unless it is already there or ends first. */
export function playTo(game: GameData, until: number, afterStep: () => void = () => {}): void {
  if (until > game.ticks) tick(game, until - game.ticks, afterStep);
}

/** Applies an input at the game's current tick. */
export function applyInput(game: GameData, [, code, first, second, third]: Input): void {
  if (code === HANDLING) setHandling(game, { das: first, arr: second, softDropFactor: third });
  else if (code === GARBAGE) receiveGarbage(game, { rows: first, hole: second });
  else toggle(game, code);
}

/** The inputs that release every held button. */
export const releasesOf = ({ buttonsDown, ticks }: GameData): Input[] =>
  [...BUTTONS.keys()].filter((index) => buttonsDown & (1 << index)).map((index) => [ticks, index]);
