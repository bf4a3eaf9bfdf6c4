// A seat's game is a function of its options and of a log of inputs. The server and both pages play the same log.
import { BUTTONS } from '../engine/buttons.js';
import type { GameData } from '../engine/core/game-data.js';
import { setHandling, tick, toggle } from '../engine/inputs.js';
import { GARBAGE, HANDLING } from '../engine/replay/format.js';
import { receiveGarbage } from '../engine/modes/versus/plugin.js';

/**
 * A button's index, which toggles it; `HANDLING` and its three parts; or `GARBAGE` with the rows and the hole.
 * A page reports its own garbage by the packet's id instead.
 */
export type Input = readonly [tick: number, code: number, ...values: number[]];

/** A stretch of a log. */
export interface Batch {
  /** How many inputs came before these. */
  readonly from: number;
  readonly log: readonly Input[];
  /** How far the game has been played. No later input is before this tick. */
  readonly ticks: number;
}

/** The longest input takes 16 bytes, so a message stays within the 4 kB that Colyseus allows. */
export const MOST_INPUTS = 200;

/** As much as one message holds of the inputs that follow the first `from`. */
export function batchOf(from: number, rest: readonly Input[], ticks: number): Batch {
  return { from, log: rest.slice(0, MOST_INPUTS), ticks: rest[MOST_INPUTS]?.[0] ?? ticks };
}

/** Plays on to a tick, unless the game is there already or ends first. */
export function playTo(game: GameData, until: number, afterStride: () => void = () => {}): void {
  if (until > game.ticks) tick(game, until - game.ticks, afterStride);
}

/** Acts on an input, at the tick where the game stands. */
export function applyInput(game: GameData, [, code, first, second, third]: Input): void {
  if (code === HANDLING) setHandling(game, { das: first, arr: second, softDropFactor: third });
  else if (code === GARBAGE) receiveGarbage(game, { rows: first, hole: second });
  else toggle(game, code);
}

/** The inputs that would let go of every button that is down. */
export const releasesOf = ({ buttonsDown, ticks }: GameData): Input[] =>
  [...BUTTONS.keys()].filter((index) => buttonsDown & (1 << index)).map((index) => [ticks, index]);
