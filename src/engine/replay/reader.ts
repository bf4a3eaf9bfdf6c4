import type { Setup } from '../options/setup.js';
import { damaged, isReadable } from './envelope.js';
import { COUNT_WIDTH, ENVELOPE_WIDTH, LENGTH_WIDTH, numberAt } from './format.js';

/** A replay whose envelope is sound, with its records still unread. */
export interface OpenedReplay {
  readonly setup: Setup;
  readonly records: string;
  readonly ticks: number;
  readonly inputs: number;
}

/** Reads a replay that has been unwrapped. `resolve` checks its options. */
export function readContent(text: string, resolve: (options: unknown) => Setup): OpenedReplay {
  const content = text.slice(ENVELOPE_WIDTH);
  const recordsStart = LENGTH_WIDTH + numberAt(content, 0, LENGTH_WIDTH);
  const recordsEnd = content.length - 2 * COUNT_WIDTH;
  if (!(recordsStart <= recordsEnd)) damaged('is malformed');
  const ticks = numberAt(content, recordsEnd, COUNT_WIDTH);
  const inputs = numberAt(content, recordsEnd + COUNT_WIDTH, COUNT_WIDTH);
  try {
    const json = atob(content.slice(LENGTH_WIDTH, recordsStart).replace(/-/g, '+').replace(/_/g, '/'));
    return {
      setup: resolve(JSON.parse(json)),
      records: content.slice(recordsStart, recordsEnd),
      ticks,
      inputs,
    };
  } catch {
    return damaged('has invalid options');
  }
}

/** Reads a replay that the kit has written, for a caller that has nobody to tell why it cannot. */
export const readReplay = (replay: unknown, resolve: (options: unknown) => Setup): OpenedReplay =>
  readContent(typeof replay === 'string' && isReadable(replay) ? replay : '', resolve);
