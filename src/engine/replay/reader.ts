import { resolveOptions, type Setup } from '../options/setup.js';
import { damaged, limit, unwrap } from './envelope.js';
import { COUNT_WIDTH, LENGTH_WIDTH, MAX_INPUTS, MAX_TICKS, numberAt } from './format.js';

/** A replay whose envelope is sound, with its records still unread. */
export interface OpenedReplay {
  readonly setup: Setup;
  readonly records: string;
  readonly ticks: number;
  readonly inputs: number;
}

/** Reads what a replay's envelope holds, and refuses one past the limits. */
export function readContent(content: string): OpenedReplay {
  const recordsStart = LENGTH_WIDTH + numberAt(content, 0, LENGTH_WIDTH);
  const recordsEnd = content.length - 2 * COUNT_WIDTH;
  if (!(recordsStart <= recordsEnd)) damaged('is malformed');
  const ticks = numberAt(content, recordsEnd, COUNT_WIDTH);
  const inputs = numberAt(content, recordsEnd + COUNT_WIDTH, COUNT_WIDTH);
  limit(ticks, MAX_TICKS, 'ticks');
  limit(inputs, MAX_INPUTS, 'inputs');
  try {
    const json = atob(content.slice(LENGTH_WIDTH, recordsStart).replace(/-/g, '+').replace(/_/g, '/'));
    return {
      setup: resolveOptions(JSON.parse(json)),
      records: content.slice(recordsStart, recordsEnd),
      ticks,
      inputs,
    };
  } catch {
    return damaged('has invalid options');
  }
}

/** Reads a replay for a caller that has nobody to tell why it cannot. */
export const readReplay = (replay: unknown): OpenedReplay => readContent(unwrap(replay) ?? '');
