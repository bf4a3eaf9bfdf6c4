import { stateHashOf } from '../coded-rules/state-hash.js';
import type { GameData } from '../core/game-data.js';
import { pause, prepare, setHandling, start, advanceStep, toggle } from '../inputs.js';
import { MAX_HANDLING } from '../options/setup.js';
import { throwDamaged } from './envelope.js';
import {
  COUNT_WIDTH,
  digitAt,
  GARBAGE,
  HANDLING,
  numberAt,
  ONE_DIGIT_GAP,
  START,
  VALUE_WIDTH,
  WAIT,
} from './format.js';
import { blameCode, throwOtherCode } from './mismatch.js';
import type { OpenedReplay } from './open.js';
import { createRecording, type Recording } from './recording.js';

/** A replay that is being played again, forwards only. It is plain data, so a copy is a checkpoint. */
export interface Playback {
  readonly replay: OpenedReplay;
  readonly game: GameData;
  /** Passes over recorded garbage, for a game whose match sends it again. */
  readonly skipsGarbage?: boolean;
  /** Where the next record begins, and the tick of the one before it. */
  cursor: number;
  recordTick: number;
  inputsLeft: number;
  /** The work so far, in records and steps. */
  steps: number;
}

/** A playback that stands before the first record. */
export const createPlayback = (replay: OpenedReplay, recording: Recording | null = null): Playback => ({
  replay,
  game: prepare(replay.setup, recording),
  cursor: 0,
  recordTick: 0,
  inputsLeft: replay.inputs,
  steps: 0,
});

function assertPlaying(game: GameData): void {
  if (game.status !== 'playing') throwDamaged('goes on while its game is not playing');
}

/** The three values of an input other than a button. */
export const valuesAt = ({ records }: OpenedReplay, start: number): number[] =>
  [0, 1, 2].map((index) => numberAt(records, start + index * VALUE_WIDTH, VALUE_WIDTH));

/** Acts on an input other than a button, and moves past its three values. */
function applyOther(playback: Playback, code: number): void {
  const { game, replay, cursor } = playback;
  const values = valuesAt(replay, cursor);
  const [das, arr, softDropFactor] = values;
  playback.cursor += 3 * VALUE_WIDTH;
  if (code === GARBAGE && playback.skipsGarbage) return;
  if (code === HANDLING && softDropFactor > 0 && Math.max(...values) <= MAX_HANDLING)
    setHandling(game, { das, arr, softDropFactor });
  else if (!game.setup.plugins.some((plugin) => plugin.applyRecord?.(game, code, values)))
    throwDamaged('is malformed');
}

/** Acts on a record whose first digit is `code`, and moves past any fields that follow its gap. */
function applyRecord(playback: Playback, code: number): void {
  const { game } = playback;
  if (code < WAIT) {
    assertPlaying(game);
    toggle(game, code & 7);
  } else if (code === START) start(game);
  else if (code !== WAIT) applyOther(playback, code);

  if (code !== WAIT && code !== START) playback.inputsLeft--;
  if (playback.inputsLeft < 0) throwDamaged('is malformed');
}

/** How many digits of gap follow a record's first digit. */
function gapWidthOf(code: number): number {
  if (code >= WAIT) return code === WAIT ? COUNT_WIDTH : 0;
  return Math.max((code >> 3) - ONE_DIGIT_GAP + 1, 0);
}

function playRecords(playback: Playback, target: number, maxSteps: number): boolean {
  const { game, replay } = playback;
  const { records } = replay;
  const lastStep = playback.steps + maxSteps;

  function passTicksTo(tick: number): boolean {
    for (; game.ticks < tick; playback.steps++) {
      if (playback.steps >= lastStep) return false;
      assertPlaying(game);
      advanceStep(game, tick - game.ticks);
    }
    return true;
  }

  for (; playback.cursor < records.length; playback.steps++) {
    const code = digitAt(records, playback.cursor);
    const gapWidth = gapWidthOf(code);
    const shortGap = code < WAIT ? code >> 3 : 0;
    const tick =
      playback.recordTick + (gapWidth ? numberAt(records, playback.cursor + 1, gapWidth) : shortGap);
    if (!(tick <= replay.ticks)) throwDamaged('is malformed');
    if (tick > target) break;
    if (!passTicksTo(tick) || playback.steps >= lastStep) return false;
    playback.recordTick = tick;
    playback.cursor += 1 + gapWidth;
    applyRecord(playback, code);
  }
  return passTicksTo(Math.min(target, replay.ticks));
}

/**
 * Plays on to a tick, with the inputs that were made on it, but for no more than `maxSteps` steps.
 * Returns whether it has got there.
 */
export function advanceTo(playback: Playback, target: number, maxSteps = Infinity): boolean {
  const { game, replay } = playback;
  const hasArrived = blameCode(replay.setup, () => playRecords(playback, target, maxSteps));
  const isAtEnd = hasArrived && target >= replay.ticks;
  if (isAtEnd && replay.setup.code && stateHashOf(game) !== replay.stateHash) throwOtherCode(replay.setup);
  return hasArrived;
}

/** The game at the end of a replay, which goes on recording: paused, unless it is over or never started. */
export function restoreGame(replay: OpenedReplay): GameData {
  const playback = createPlayback(replay, createRecording(replay.setup));
  advanceTo(playback, replay.ticks);
  pause(playback.game);
  return playback.game;
}
