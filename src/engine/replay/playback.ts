import { BUTTONS } from '../buttons.js';
import { createGame } from '../game.js';
import { linkOf } from '../link.js';
import { MAX_HANDLING } from '../options.js';
import type { Game } from '../types.js';
import { COUNT_WIDTH, HANDLING, HANDLING_WIDTH, ONE_DIGIT_GAP, START, WAIT } from './format.js';
import { damaged, numberAt, openReplay, type OpenedReplay } from './reader.js';

/** A replay that is being played again, forwards only. */
export interface Playback {
  readonly game: Game;
  /** Plays on to a tick, with the inputs that were made on it. */
  readonly playTo: (tick: number) => void;
}

/** Begins to play a replay through the same calls that made it. */
export function createPlayback({ setup, records, ticks, inputs }: OpenedReplay): Playback {
  const game = createGame(setup);
  const { play } = linkOf(game);
  let position = 0;
  /** The tick of the last record that was played. */
  let recordTick = 0;
  let inputsPlayed = 0;

  function tickTo(tick: number): void {
    if (!(tick <= ticks)) damaged('is malformed');
    if (tick > play.ticks) game.tick(tick - play.ticks);
    if (play.ticks < tick) damaged('goes on while its game is not playing');
  }

  function playHandling(at: number): void {
    const [das, arr, softDropFactor] = [0, 1, 2].map((index) =>
      numberAt(records, at + index * HANDLING_WIDTH, HANDLING_WIDTH),
    );
    if (!(softDropFactor > 0 && Math.max(das, arr, softDropFactor) <= MAX_HANDLING)) damaged('is malformed');
    game.setHandling({ das, arr, softDropFactor });
  }

  function playTo(target: number): void {
    while (position < records.length) {
      const code = numberAt(records, position, 1);
      const gapCode = code >> 3;
      const gapWidth =
        code === WAIT ? COUNT_WIDTH : code > WAIT ? 0 : Math.max(gapCode - ONE_DIGIT_GAP + 1, 0);
      const tick =
        recordTick + (gapWidth ? numberAt(records, position + 1, gapWidth) : code > WAIT ? 0 : gapCode);
      if (tick > target && target < ticks) break;
      tickTo((recordTick = tick));
      position += 1 + gapWidth;

      if (code < WAIT) {
        if (play.status !== 'playing') damaged('goes on while its game is not playing');
        if (play.held & (1 << (code & 7))) game.release(BUTTONS[code & 7]);
        else game.press(BUTTONS[code & 7]);
      } else if (code === HANDLING) {
        playHandling(position);
        position += 3 * HANDLING_WIDTH;
      } else if (code === START) game.start();
      else if (code !== WAIT) damaged('is malformed');
      if ((code < WAIT || code === HANDLING) && ++inputsPlayed > inputs) damaged('is malformed');
    }
    tickTo(Math.min(target, ticks));
  }

  return { game, playTo };
}

/** Plays a replay to its end, and pauses the game unless it is over. */
export function playOut(replay: OpenedReplay): Game {
  const { game, playTo } = createPlayback(replay);
  playTo(replay.ticks);
  game.pause();
  return game;
}

/** The game as it stood when the replay was taken: paused, or over if it had ended. */
export const resumeGame = (replay: string): Game => playOut(openReplay(replay));
