import { visible } from '../visible.js';
import { isReadable } from './envelope.js';
import { MAX_LENGTH } from './format.js';

/** A replay without what mail and editors put into it. */
export const tidy = (replay: string): string => visible(replay).replace(/\s+/g, '');

/** A replay from outside made tidy, if it is readable. */
export function unwrap(replay: unknown): string | undefined {
  const text = typeof replay === 'string' && replay.length <= MAX_LENGTH ? tidy(replay) : '';
  return isReadable(text) ? text : undefined;
}
