import { compactOptions, type Setup } from '../options.js';
import { hash } from '../random.js';
import type { GameOptions, Handling } from '../types.js';
import {
  CHECKSUM_WIDTH,
  COUNT_WIDTH,
  DIGITS,
  digitsOf,
  HANDLING,
  HANDLING_WIDTH,
  LENGTH_WIDTH,
  ONE_DIGIT_GAP,
  START,
  TWO_DIGIT_GAP,
  VERSION,
  WAIT,
} from './format.js';

/** Writes a game's inputs down as they come. */
export interface Recorder {
  start: () => void;
  /** A button has gone down or up; which of the two follows from the inputs before it. */
  toggle: (tick: number, buttonIndex: number) => void;
  handling: (tick: number, handling: Handling) => void;
  /** The replay up to `tick`. The work is only that of the inputs since the last call. */
  finish: (tick: number) => string;
}

/** Characters are gathered into flat strings of this size: joined one by one they cost far more heap. */
const CHUNK = 2048;

function encodeOptions(options: GameOptions): string {
  const ascii = JSON.stringify(options).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const text = btoa(ascii).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
  return digitsOf(text.length, LENGTH_WIDTH) + text;
}

/** A recorder for a game with this setup. */
export function createRecorder(setup: Setup): Recorder {
  let pending: number[] = [];
  let body = '';
  let checksum = hash(DIGITS[VERSION]);
  let lastTick = 0;
  let inputs = 0;

  function put(digit: number): void {
    pending.push(DIGITS.charCodeAt(digit));
  }

  function putNumber(value: number, width: number): void {
    for (const digit of digitsOf(value, width)) pending.push(digit.charCodeAt(0));
  }

  function flush(): void {
    const text = (body ? '' : encodeOptions(compactOptions(setup))) + String.fromCharCode(...pending);
    checksum = hash(text, checksum);
    body += text;
    pending = [];
  }

  /** Counts an input, and returns the gap before it, which is 0 if it had to be written as a wait. */
  function begin(tick: number, longestGap: number): number {
    const gap = tick - lastTick;
    lastTick = tick;
    inputs++;
    if (pending.length > CHUNK) flush();
    if (gap <= longestGap) return gap;
    put(WAIT);
    putNumber(gap, COUNT_WIDTH);
    return 0;
  }

  return {
    start: () => put(START),
    toggle(tick, buttonIndex) {
      const gap = begin(tick, 4095);
      put(8 * (gap < ONE_DIGIT_GAP ? gap : gap < 64 ? ONE_DIGIT_GAP : TWO_DIGIT_GAP) + buttonIndex);
      if (gap >= 64) put(gap >> 6);
      if (gap >= ONE_DIGIT_GAP) put(gap & 63);
    },
    handling(tick, { das, arr, softDropFactor }) {
      begin(tick, 0);
      put(HANDLING);
      for (const value of [das, arr, softDropFactor]) putNumber(value, HANDLING_WIDTH);
    },
    finish(tick) {
      flush();
      const totals = digitsOf(tick, COUNT_WIDTH) + digitsOf(inputs, COUNT_WIDTH);
      const length = digitsOf(body.length + totals.length, LENGTH_WIDTH);
      return (
        DIGITS[VERSION] + length + digitsOf(hash(totals, checksum) >>> 0, CHECKSUM_WIDTH) + body + totals
      );
    },
  };
}
