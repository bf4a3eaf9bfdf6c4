import { quote, TetrominoError } from '../error.js';
import { resolveOptions, type Setup } from '../options.js';
import { hash } from '../random.js';
import {
  CHECKSUM_WIDTH,
  COUNT_WIDTH,
  DIGITS,
  digitsOf,
  LENGTH_WIDTH,
  MAX_INPUTS,
  MAX_LENGTH,
  MAX_TICKS,
  VERSION,
} from './format.js';

/** A replay whose envelope is sound, with its records still unread. */
export interface OpenedReplay {
  readonly setup: Setup;
  readonly records: string;
  readonly ticks: number;
  readonly inputs: number;
}

const ENVELOPE = 1 + LENGTH_WIDTH + CHECKSUM_WIDTH;
const VALUES = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
);

/** Throws the `invalid-replay` error. */
export function damaged(problem: string): never {
  throw new TetrominoError(
    'invalid-replay',
    `The replay ${problem}: pass the whole string from getReplay().`,
  );
}

/** The value of one digit. */
export const digitAt = (text: string, index: number): number => VALUES[text.charCodeAt(index)];

/** The number in `width` digits from `start`; NaN past the end of the text. */
export function numberAt(text: string, start: number, width: number): number {
  let value = 0;
  for (let index = start; index < start + width; index++) value = value * 64 + digitAt(text, index);
  return value;
}

function limit(count: number, most: number, unit: string): void {
  if (count > most)
    throw new TetrominoError('limit-exceeded', `The replay has ${count} ${unit}; the limit is ${most}.`);
}

/** Checks the envelope, which is the same in every version, and returns what it holds. */
function unwrap(replay: unknown): string {
  if (typeof replay !== 'string') damaged(`is not a string but ${quote(replay)}`);
  limit(replay.length, MAX_LENGTH, 'characters');
  // Zero-width spaces and soft hyphens are what chat programs wrap a long word with.
  const text = replay.replace(/[\s\u200b\u00ad]+/g, '');
  const content = text.slice(ENVELOPE);
  const stated = numberAt(text, 1, LENGTH_WIDTH);
  const intact =
    text.slice(1 + LENGTH_WIDTH, ENVELOPE) ===
    digitsOf(hash(content, hash(text.charAt(0))) >>> 0, CHECKSUM_WIDTH);
  const stranger = /[^\w-]/.exec(text);
  if (stranger) damaged(`has a changed character, ${quote(stranger[0])}`);
  if (!intact && !(content.length >= stated)) damaged('is cut short');
  if (!intact || content.length !== stated) damaged('has a changed character');
  const version = numberAt(text, 0, 1);
  if (version > VERSION) {
    throw new TetrominoError(
      'replay-too-new',
      `The replay is from a newer version: format ${version}, not ${VERSION}. Update tetromino-kit.`,
    );
  }
  return version ? content : damaged('has no version');
}

/** Reads all of a replay that can be read without playing it, and refuses one past the limits. */
export function openReplay(replay: unknown): OpenedReplay {
  const content = unwrap(replay);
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
