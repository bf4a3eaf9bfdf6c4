import type { Play } from '../core/play.js';
import { pause, prepare, setHandling, start, stride, toggle } from '../inputs.js';
import { MAX_HANDLING } from '../options/setup.js';
import { damaged } from './envelope.js';
import {
  COUNT_WIDTH,
  digitAt,
  HANDLING,
  numberAt,
  ONE_DIGIT_GAP,
  START,
  VALUE_WIDTH,
  WAIT,
} from './format.js';
import type { OpenedReplay } from './reader.js';
import { createRecording, type Recording } from './recording.js';

/** A replay that is being played again, forwards only. It is plain data, so a copy is a checkpoint. */
export interface Playback {
  readonly replay: OpenedReplay;
  readonly play: Play;
  /** Where the next record begins, and the tick of the one before it. */
  cursor: number;
  recordTick: number;
  inputsLeft: number;
  /** The work so far, in records and strides. */
  steps: number;
}

/** A playback that stands before the first record. */
export const createPlayback = (replay: OpenedReplay, recording: Recording | null = null): Playback => ({
  replay,
  play: prepare(replay.setup, recording),
  cursor: 0,
  recordTick: 0,
  inputsLeft: replay.inputs,
  steps: 0,
});

function assertPlaying(play: Play): void {
  if (play.status !== 'playing') damaged('goes on while its game is not playing');
}

/** Acts on an input other than a button, and moves past its three values. */
function applyOther(playback: Playback, code: number): void {
  const { play, replay, cursor } = playback;
  const values = [0, 1, 2].map((index) =>
    numberAt(replay.records, cursor + index * VALUE_WIDTH, VALUE_WIDTH),
  );
  const [das, arr, softDropFactor] = values;
  playback.cursor += 3 * VALUE_WIDTH;
  if (code === HANDLING && softDropFactor > 0 && Math.max(...values) <= MAX_HANDLING)
    setHandling(play, { das, arr, softDropFactor });
  else if (!play.setup.extension?.applyRecord(play, code, values)) damaged('is malformed');
}

/** Acts on a record whose first digit is `code`, and moves past any fields that follow its gap. */
function applyRecord(playback: Playback, code: number): void {
  const { play } = playback;
  if (code < WAIT) {
    assertPlaying(play);
    toggle(play, code & 7);
  } else if (code === START) start(play);
  else if (code !== WAIT) applyOther(playback, code);

  if (code !== WAIT && code !== START) playback.inputsLeft--;
  if (playback.inputsLeft < 0) damaged('is malformed');
}

/** How many digits of gap follow a record's first digit. */
function gapWidthOf(code: number): number {
  if (code >= WAIT) return code === WAIT ? COUNT_WIDTH : 0;
  return Math.max((code >> 3) - ONE_DIGIT_GAP + 1, 0);
}

/**
 * Plays on to a tick, with the inputs that were made on it, but for no more than `maxSteps` steps.
 * Returns whether it has got there.
 */
export function advanceTo(playback: Playback, target: number, maxSteps = Infinity): boolean {
  const { play, replay } = playback;
  const { records } = replay;
  const lastStep = playback.steps + maxSteps;

  function passTicksTo(tick: number): boolean {
    for (; play.ticks < tick; playback.steps++) {
      if (playback.steps >= lastStep) return false;
      assertPlaying(play);
      stride(play, tick - play.ticks);
    }
    return true;
  }

  for (; playback.cursor < records.length; playback.steps++) {
    const code = digitAt(records, playback.cursor);
    const gapWidth = gapWidthOf(code);
    const shortGap = code < WAIT ? code >> 3 : 0;
    const tick =
      playback.recordTick + (gapWidth ? numberAt(records, playback.cursor + 1, gapWidth) : shortGap);
    if (!(tick <= replay.ticks)) damaged('is malformed');
    if (tick > target) break;
    if (playback.steps >= lastStep || !passTicksTo(tick)) return false;
    playback.recordTick = tick;
    playback.cursor += 1 + gapWidth;
    applyRecord(playback, code);
  }
  return passTicksTo(Math.min(target, replay.ticks));
}

/** The game at the end of a replay: paused, unless it is over or never started. */
export function finalPlayOf(replay: OpenedReplay, recording: Recording | null): Play {
  const playback = createPlayback(replay, recording);
  advanceTo(playback, replay.ticks);
  pause(playback.play);
  return playback.play;
}

/** The state of a saved game, which goes on recording. */
export const restorePlay = (replay: OpenedReplay): Play => finalPlayOf(replay, createRecording(replay.setup));
