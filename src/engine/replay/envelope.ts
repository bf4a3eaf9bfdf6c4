import { quote, TetrominoError } from '../error.js';
import { hash } from '../random.js';
import { visible } from '../visible.js';
import {
  CHECKSUM_WIDTH,
  digitsOf,
  ENVELOPE_WIDTH,
  LENGTH_WIDTH,
  MAX_LENGTH,
  numberAt,
  VERSION,
} from './format.js';

/** A version, and a length whose first digit is 0, as it is for any replay within the limits. */
const BEGINNING = /^[B-Z](A|$)/;

/** Throws the `invalid-replay` error. */
export function damaged(problem: string): never {
  throw new TetrominoError(
    'invalid-replay',
    `The replay ${problem}: pass the whole string from getReplay().`,
  );
}

/** Throws the `limit-exceeded` error if `count` is above `most`. */
export function limit(count: number, most: number, unit: string): void {
  if (count > most)
    throw new TetrominoError('limit-exceeded', `The replay has ${count} ${unit}; the limit is ${most}.`);
}

const statedLengthOf = (text: string): number => ENVELOPE_WIDTH + numberAt(text, 1, LENGTH_WIDTH);

function hasChecksum(text: string): boolean {
  const checksum = hash(text.slice(ENVELOPE_WIDTH), hash(text.charAt(0))) >>> 0;
  return text.slice(1 + LENGTH_WIDTH, ENVELOPE_WIDTH) === digitsOf(checksum, CHECKSUM_WIDTH);
}

/** What is wrong with a text that is not a sound replay. */
function diagnose(text: string): string {
  if (!text) return 'is empty, or cut short to nothing';
  const stated = statedLengthOf(text);
  const stranger = /[^\w-]/.exec(text.replace(/[….]+$/, ''));
  const changed = `has a changed character${stranger ? `, ${quote(stranger[0])}` : ''}`;
  if (text.length === stated || hasChecksum(text)) return changed;
  if (!BEGINNING.test(text)) return `${quote(text)} does not begin as one does`;
  if (text.length > stated) return 'has more characters than belong to it';
  return stranger ? changed : 'is cut short, or has lost characters';
}

/** Checks the envelope, which is the same in every version, and returns what it holds. */
export function unwrap(replay: unknown): string {
  if (typeof replay !== 'string') damaged(`is not a string but ${quote(replay)}`);
  limit(replay.length, MAX_LENGTH, 'characters');
  const text = visible(replay).replace(/\s+/g, '');
  if (/[^\w-]/.test(text) || text.length !== statedLengthOf(text) || !hasChecksum(text))
    damaged(diagnose(text));
  const version = numberAt(text, 0, 1);
  if (version > VERSION) {
    throw new TetrominoError(
      'replay-too-new',
      `The replay is from a newer version: format ${version}, not ${VERSION}. Update tetromino-kit.`,
    );
  }
  return version ? text.slice(ENVELOPE_WIDTH) : damaged('has no version');
}
