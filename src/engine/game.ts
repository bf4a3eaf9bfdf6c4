import { refuse } from './check.js';
import { copyPlay } from './core/copy.js';
import type { Play } from './core/play.js';
import { createEmitter, type Emitter } from './emitter.js';
import { pause, prepare, press, release, resume, setHandling, start, tick } from './inputs.js';
import { LINK, type GameLink } from './link.js';
import { resolveAnyOptions } from './options/any-mode.js';
import { withoutLastLock } from './practice/undo.js';
import { openReplay } from './replay/open.js';
import { restorePlay } from './replay/playback.js';
import { replayOf } from './replay/recording.js';
import { createSnapshots } from './snapshot.js';
import type { Game, GameOptions } from './types.js';
import { receiveGarbage } from './versus/extension.js';

/** The public face of a game's state. */
export function gameOf(first: Play, emitter: Emitter = createEmitter()): Game {
  const link = { play: first };
  let play = first;
  let getSnapshot = createSnapshots(play);

  function tellListeners(): void {
    emitter.deliver();
    emitter.rethrow();
  }

  const game: Game & { [LINK]?: GameLink } = {
    start() {
      start(play);
      tellListeners();
    },
    pause: () => pause(play),
    resume: () => resume(play),
    press(button) {
      press(play, button);
      tellListeners();
    },
    release: (button) => release(play, button),
    tick(count = 1) {
      tick(play, count, emitter.deliver);
      emitter.rethrow();
    },
    setHandling: (changes) => setHandling(play, changes),
    receiveGarbage: (packet) => receiveGarbage(play, packet),
    undo() {
      if (!play.setup.practice) refuse('practice', false, 'true, for a game that can undo');
      if (play.status === 'ready') return;
      const undone = play;
      link.play = play = withoutLastLock(undone);
      play.events = undone.events;
      getSnapshot = createSnapshots(play);
      // A listener may have called this in the middle of many ticks, which must not go on.
      pause(undone);
    },
    getState: () => getSnapshot(),
    on(event, listener) {
      play.events = emitter.queue;
      return emitter.on(event, listener);
    },
    getReplay: () => replayOf(play),
    fork: () => gameOf(copyPlay(play)),
  };
  game[LINK] = link;
  return game;
}

/** Makes a game that is ready to start. Throws a `TetrominoError` that names a bad option. */
export const createGame = (options: GameOptions = {}): Game => gameOf(prepare(resolveAnyOptions(options)));

/** The game as it stood when the replay was taken: paused, or over if it had ended. */
export const resumeGame = (replay: string): Game => gameOf(restorePlay(openReplay(replay)));
