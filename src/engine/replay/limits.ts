import { TetrominoError } from '../error.js';
import { MAX_INPUTS, MAX_TICKS } from './format.js';
import type { OpenedReplay } from './reader.js';

/** Throws the `limit-exceeded` error if `count` is above `most`. */
export function limit(count: number, most: number, unit: string): void {
  if (count > most)
    throw new TetrominoError('limit-exceeded', `The replay has ${count} ${unit}; the limit is ${most}.`);
}

/** A replay from outside, unless it would take too long to play. A player's own save has no limit. */
export function withinLimits(replay: OpenedReplay): OpenedReplay {
  limit(replay.ticks, MAX_TICKS, 'ticks');
  limit(replay.inputs, MAX_INPUTS, 'inputs');
  return replay;
}
