import { TetrominoError } from '../error.js';
import { hash } from '../random.js';
import { CHECKSUM_WIDTH, digitsOf, ENVELOPE_WIDTH, LENGTH_WIDTH, numberAt, VERSION } from './format.js';

/** Throws the `invalid-replay` error. */
export function damaged(problem: string): never {
  throw new TetrominoError(
    'invalid-replay',
    `The replay ${problem}: pass the whole string from getReplay().`,
  );
}

/** The length that a tidy replay says it has. */
export const statedLengthOf = (text: string): number => ENVELOPE_WIDTH + numberAt(text, 1, LENGTH_WIDTH);

/** Whether a tidy replay has the checksum that it states. */
export function hasChecksum(text: string): boolean {
  const checksum = hash(text.slice(ENVELOPE_WIDTH), hash(text.charAt(0))) >>> 0;
  return text.slice(1 + LENGTH_WIDTH, ENVELOPE_WIDTH) === digitsOf(checksum, CHECKSUM_WIDTH);
}

/** Whether a tidy replay's envelope, which is the same in every version, fits what it holds. */
export const isSound = (text: string): boolean =>
  !/[^\w-]/.test(text) && text.length === statedLengthOf(text) && hasChecksum(text);

/** Whether a tidy replay is sound, and of a version that this release reads. */
export function isReadable(text: string): boolean {
  const version = numberAt(text, 0, 1);
  return version > 0 && version <= VERSION && isSound(text);
}
