import { resolveOptions, type Setup } from '../options/setup.js';
import { assertAtMost, checkEnvelope, isOfMatch, throwDamaged } from './envelope.js';
import { COUNT_WIDTH, ENVELOPE_WIDTH, LENGTH_WIDTH, MAX_INPUTS, MAX_TICKS, numberAt } from './format.js';
import { versionOf } from './recording.js';

/** A replay whose envelope and options have been checked, with its records still unread. */
export interface OpenedReplay {
  readonly setup: Setup;
  readonly records: string;
  readonly ticks: number;
  readonly inputs: number;
}

function decodeOptions(base64url: string): Setup {
  try {
    return resolveOptions(JSON.parse(atob(base64url.replace(/-/g, '+').replace(/_/g, '/'))));
  } catch {
    return throwDamaged('has invalid options');
  }
}

/** Reads all of a replay that can be read without playing it. It sets no limit on ticks, as a player's own game has none. */
export function openOwnReplay(replay: unknown): OpenedReplay {
  const text = checkEnvelope(replay);
  const content = text.slice(ENVELOPE_WIDTH);
  if (isOfMatch(text)) throwDamaged('is of a match, which is for verifyMatch');
  const recordsStart = LENGTH_WIDTH + numberAt(content, 0, LENGTH_WIDTH);
  const recordsEnd = content.length - 2 * COUNT_WIDTH;
  if (!(recordsStart <= recordsEnd)) throwDamaged('is malformed');
  const setup = decodeOptions(content.slice(LENGTH_WIDTH, recordsStart));
  if (text[0] !== versionOf(setup)) throwDamaged('is not in the format of its mode');
  return {
    setup,
    records: content.slice(recordsStart, recordsEnd),
    ticks: numberAt(content, recordsEnd, COUNT_WIDTH),
    inputs: numberAt(content, recordsEnd + COUNT_WIDTH, COUNT_WIDTH),
  };
}

/** The same for a replay from outside, which is refused if it would take too long to play. */
export function openReplay(replay: unknown): OpenedReplay {
  const opened = openOwnReplay(replay);
  assertAtMost(opened.ticks, MAX_TICKS, 'ticks');
  assertAtMost(opened.inputs, MAX_INPUTS, 'inputs');
  return opened;
}
