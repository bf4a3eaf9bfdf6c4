import { buildGame } from '../game.js';
import { linkOf } from '../link.js';
import { MAX_HANDLING } from '../options.js';
import type { Game } from '../types.js';
import { COUNT_WIDTH, HANDLING, HANDLING_WIDTH, ONE_DIGIT_GAP, START, WAIT } from './format.js';
import { damaged, digitAt, numberAt, openReplay, type OpenedReplay } from './reader.js';
import { createRecorder, type Recorder } from './recorder.js';

/** A replay that is being played again, forwards only. */
export interface Playback {
  readonly game: Game;
  /** Plays on to a tick, with the inputs that were made on it. */
  readonly playTo: (tick: number) => void;
}

/** For a game that is only looked at, and whose replay nobody asks for. */
const NO_RECORDER: Recorder = { start() {}, toggle() {}, handling() {}, finish: () => '' };

/** Begins to play a replay through the same calls that made it. */
export function createPlayback(
  { setup, records, ticks, inputs }: OpenedReplay,
  recorder = NO_RECORDER,
): Playback {
  const game = buildGame(setup, recorder);
  const { play, toggle, run } = linkOf(game);
  let position = 0;
  /** The tick of the last record that was played. */
  let recordTick = 0;
  let inputsLeft = inputs;

  function tickTo(tick: number): void {
    if (!(tick <= ticks)) damaged('is malformed');
    run(tick - play.ticks);
    if (play.ticks < tick) damaged('goes on while its game is not playing');
  }

  function playHandling(): void {
    const [das, arr, softDropFactor] = [0, 1, 2].map((index) =>
      numberAt(records, position + index * HANDLING_WIDTH, HANDLING_WIDTH),
    );
    if (!(softDropFactor > 0 && Math.max(das, arr, softDropFactor) <= MAX_HANDLING)) damaged('is malformed');
    game.setHandling({ das, arr, softDropFactor });
    position += 3 * HANDLING_WIDTH;
  }

  /** Plays a record that is not a button's, and moves past its fields. */
  function playOther(code: number): void {
    if (code === START) game.start();
    else if (code === HANDLING) playHandling();
    else if (code !== WAIT) damaged('is malformed');
  }

  function playTo(target: number): void {
    while (position < records.length) {
      const code = digitAt(records, position);
      let gap = code < WAIT ? code >> 3 : 0;
      const gapWidth = code === WAIT ? COUNT_WIDTH : gap - ONE_DIGIT_GAP + 1;
      if (gapWidth > 0) gap = numberAt(records, position + 1, gapWidth);
      if (recordTick + gap > target && target < ticks) break;
      position += gapWidth > 0 ? 1 + gapWidth : 1;
      if (gap !== 0) tickTo((recordTick += gap));

      if (code >= WAIT) playOther(code);
      else if (play.status === 'playing') toggle(code & 7);
      else damaged('goes on while its game is not playing');
      if ((code < WAIT || code === HANDLING) && --inputsLeft < 0) damaged('is malformed');
    }
    tickTo(Math.min(target, ticks));
  }

  return { game, playTo };
}

/** Plays a replay to its end, and pauses the game unless it is over. */
export function playOut(replay: OpenedReplay, recorder?: Recorder): Game {
  const { game, playTo } = createPlayback(replay, recorder);
  playTo(replay.ticks);
  game.pause();
  return game;
}

/** The game as it stood when the replay was taken: paused, or over if it had ended. */
export function resumeGame(replay: string): Game {
  const opened = openReplay(replay);
  return playOut(opened, createRecorder(opened.setup));
}
