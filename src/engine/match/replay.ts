// A match's replay is its seats' replays in an envelope of its own. docs/replays.md has the layout.
import { hash } from '../random.js';
import { damaged, statedLengthOf, unwrap } from '../replay/envelope.js';
import {
  CHECKSUM_WIDTH,
  COUNT_WIDTH,
  DIGITS,
  digitsOf,
  ENVELOPE_WIDTH,
  LENGTH_WIDTH,
  MATCH_MARK,
  numberAt,
  VERSION,
} from '../replay/format.js';
import { refuseReplay } from '../replay/open.js';
import { replayOf } from '../replay/recording.js';
import { MAX_PLAYERS, type Round } from './round.js';

/** A match's replay, taken apart. */
export interface MatchRecord {
  readonly ticks: number;
  /** Each seat's own replay. */
  readonly seats: readonly string[];
}

/** The replay of a round so far. */
export function replayOfRound({ seats, ticks }: Round): string {
  const content =
    MATCH_MARK + digitsOf(ticks, COUNT_WIDTH) + seats.map(({ play }) => replayOf(play)).join('');
  const version = DIGITS[VERSION];
  const checksum = hash(content, hash(version)) >>> 0;
  return version + digitsOf(content.length, LENGTH_WIDTH) + digitsOf(checksum, CHECKSUM_WIDTH) + content;
}

/** Takes a match's replay apart, and checks only its own envelope. */
export function splitMatch(replay: unknown): MatchRecord {
  const text = unwrap(replay) ?? refuseReplay(replay);
  const content = text.slice(ENVELOPE_WIDTH);
  if (numberAt(text, 0, 1) < 2 || !content.startsWith(MATCH_MARK)) damaged('is of one game, not of a match');

  const seats: string[] = [];
  let rest = content.slice(MATCH_MARK.length + COUNT_WIDTH);
  while (rest && seats.length < MAX_PLAYERS) {
    const length = statedLengthOf(rest);
    seats.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  if (rest || seats.length < 2) damaged('is malformed');
  return { ticks: numberAt(content, MATCH_MARK.length, COUNT_WIDTH), seats };
}
