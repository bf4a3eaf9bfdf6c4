import { record, throwInvalid } from './check.js';
import { copyGame } from './core/copy.js';
import type { GameData } from './core/game-data.js';
import { createEmitter, createErrorBuffer, EVENT_NAMES } from './emitter.js';
import { pause, prepare, press, release, resume, setHandling, start, tick, trigger } from './inputs.js';
import { INTERNALS, type GameInternals } from './internals.js';
import { resolveOptions } from './options/setup.js';
import { withoutLastLock } from './modes/practice/undo.js';
import { openReplay } from './replay/open.js';
import { restoreGame } from './replay/playback.js';
import { replayOf } from './replay/recording.js';
import { createSnapshots } from './snapshot.js';
import type { Game, GameOptions } from './types.js';
import { receiveGarbage } from './modes/versus/plugin.js';

/** Wraps a game's state in the public `Game` API. */
export function gameOf(
  first: GameData,
  errors = createErrorBuffer(),
  emitter = createEmitter(EVENT_NAMES, errors),
): Game {
  let game = first;
  let getSnapshot = createSnapshots(game);
  // Not a getter: one for each game keeps the garbage collector busy.
  const internals = { game };

  function notifyListeners(): void {
    emitter.deliver();
    errors.rethrow();
  }

  const api: Game & { [INTERNALS]: GameInternals } = {
    start() {
      start(game);
      notifyListeners();
    },
    pause: () => pause(game),
    resume: () => resume(game),
    press(button) {
      press(game, button);
      notifyListeners();
    },
    release: (button) => release(game, button),
    tick(count = 1) {
      tick(game, count, emitter.deliver);
      errors.rethrow();
    },
    setHandling: (changes) => setHandling(game, changes),
    receiveGarbage: (packet) => receiveGarbage(game, packet),
    trigger(name) {
      trigger(game, name);
      notifyListeners();
    },
    undo() {
      if (!game.setup.practice) throwInvalid('practice', false, 'true, for a game that can undo');
      if (game.status === 'ready') return;
      const undone = game;
      game = withoutLastLock(undone);
      game.events = undone.events;
      internals.game = game;
      getSnapshot = createSnapshots(game);
      // A listener may have called this in the middle of many ticks, which must not go on.
      pause(undone);
    },
    getState: () => getSnapshot(),
    on(event, listener) {
      game.events = emitter.queue;
      return emitter.on(event, listener);
    },
    getReplay: () => replayOf(game),
    fork: () => gameOf(copyGame(game)),
    [INTERNALS]: internals,
  };
  return api;
}

/** Makes a game that is ready to start. Throws a `TetrominoError` that names a bad option. */
export const createGame = (options: GameOptions = {}): Game => gameOf(prepare(resolveOptions(options)));

/** The game as it stood when the replay was taken: paused, or over if it had ended. Coded `rules` must be given again. */
export function resumeGame(replay: string, options: Pick<GameOptions, 'rules'> = {}): Game {
  return gameOf(restoreGame(openReplay(replay, record(options, 'options', ['rules']).rules)));
}
