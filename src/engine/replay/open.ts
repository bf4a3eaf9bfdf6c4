// A replay from a caller, who is owed the reason for a refusal. A damaged save is only set aside.
import { quote, TetrominoError } from '../error.js';
import { resolveAnyOptions } from '../options/any-mode.js';
import { damaged, hasChecksum, isSound, statedLengthOf } from './envelope.js';
import { DIGITS, ENVELOPE_WIDTH, MATCH_MARK, MAX_LENGTH, numberAt, VERSION } from './format.js';
import { limit, withinLimits } from './limits.js';
import { readContent, type OpenedReplay } from './reader.js';
import { versionOf } from './recording.js';
import { tidy, unwrap } from './unwrap.js';

/** A version, and a length whose first digit is 0, as it is for any replay within the limits. */
const BEGINNING = /^[B-Z](A|$)/;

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

/** Throws the error that says why a replay could not be unwrapped. */
export function refuseReplay(replay: unknown): never {
  if (typeof replay !== 'string') damaged(`is not a string but ${quote(replay)}`);
  limit(replay.length, MAX_LENGTH, 'characters');
  const text = tidy(replay);
  if (!isSound(text)) damaged(diagnose(text));
  const version = numberAt(text, 0, 1);
  if (version === 0) damaged('has no version');
  throw new TetrominoError(
    'replay-too-new',
    `The replay is from a newer version: format ${version}, not ${VERSION}. Update tetromino-kit.`,
  );
}

/** Reads all of a replay that can be read without playing it. */
export function openReplay(replay: unknown): OpenedReplay {
  const text = unwrap(replay) ?? refuseReplay(replay);
  if (text[0] !== DIGITS[1] && text[ENVELOPE_WIDTH] === MATCH_MARK)
    damaged('is of a match, which is for verifyMatch');
  const opened = withinLimits(readContent(text, resolveAnyOptions));
  return text[0] === versionOf(opened.setup) ? opened : damaged('is not in the format of its mode');
}
