import { TetrominoError } from './engine/error.js';

/** Hands an error to the page's error handlers without breaking what was going on. */
export function report(error: unknown): void {
  if (typeof reportError === 'function') reportError(error);
  else console.error(error);
}

const warned = new Set<string>();
/** A server lives long, and a message may quote a value from each request. */
const MAX_REMEMBERED = 1000;

/** Tells the developer of a mistake, once for each message, in every build. */
export function warn(message: string): void {
  if (warned.has(message)) return;
  if (warned.size >= MAX_REMEMBERED) warned.clear();
  warned.add(message);
  console.warn(`tetromino-kit: ${message}`);
}

/** What a check returns. If it refuses, that is a warning instead of an error, and the result is undefined. */
export function checkOrWarn<Value>(check: () => Value): Value | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof TetrominoError)) throw error;
    warn(error.message);
  }
}
