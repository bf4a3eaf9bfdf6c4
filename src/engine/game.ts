import { BUTTONS, HOLD } from './buttons.js';
import { integer, oneOf } from './check.js';
import { createEmitter } from './emitter.js';
import { sameJson } from './equal.js';
import { LINK, type GameLink } from './link.js';
import { resolveHandling, resolveOptions, type Setup } from './options.js';
import { createPlay, finish } from './play.js';
import { createRecorder, type Recorder } from './replay/recorder.js';
import { RULE_SETS } from './rules/index.js';
import { createSnapshots } from './snapshot.js';
import type { Button, Game, GameOptions, GameOverEvent, Outcome } from './types.js';

const checkCount = integer(0, Number.MAX_SAFE_INTEGER);

function indexOf(button: Button): number {
  const index = BUTTONS.indexOf(button);
  if (index < 0) oneOf(BUTTONS)(button, 'button');
  return index;
}

/** A game from checked options. Its inputs go to `recorder`. */
export function buildGame(setup: Setup, recorder: Recorder): Game {
  const play = createPlay(setup, RULE_SETS[setup.rules.extends]);
  const driver = play.ruleSet.drive(play);
  const getState = createSnapshots(play);

  const emitter = createEmitter();
  const buttons = play.ruleSet.buttons | (setup.rules.hold ? HOLD : 0);
  const { lastTick } = play.goal;
  let dispatching = false;

  const getReplay = (): string => recorder.finish(play.ticks);
  const wait = (): number => (lastTick ? Math.min(driver.wait(), lastTick - play.ticks) : driver.wait());

  function result(outcome: Outcome): GameOverEvent {
    const { score, lines, level, ticks, tickRate, stats } = getState();
    return {
      outcome,
      score,
      lines,
      level,
      seconds: ticks / tickRate,
      stats,
      seed: setup.seed,
      replay: getReplay(),
    };
  }

  /** Tells listeners what has happened. When one of them calls the game, its events join the queue. */
  function dispatch(): void {
    if (dispatching || !play.events?.length) return;
    dispatching = true;
    for (const [name, payload] of play.events)
      emitter.emit(name, name === 'gameOver' ? result(payload) : payload);
    play.events = [];
    dispatching = false;
  }

  function conclude(): void {
    if (!play.events) return;
    dispatch();
    if (!dispatching) emitter.rethrow();
  }

  function advance(ticks: number): void {
    play.ticks += ticks;
    driver.advance(ticks);
  }

  /** What `press` and `release` come to: a button goes down, or up. */
  function toggle(index: number): void {
    const bit = buttons & (1 << index);
    if (!bit || play.status !== 'playing') return;
    play.held ^= bit;
    recorder.toggle(play.ticks, index);
    if (!(play.held & bit)) return;
    driver.press(bit);
    conclude();
  }

  function release(button: Button): void {
    const index = indexOf(button);
    if (play.held & (1 << index)) toggle(index);
  }

  function run(left: number): void {
    while (left > 0 && play.status === 'playing') {
      // The quiet ticks go in one step, and then the one on which something may happen.
      const quiet = left > 1 ? Math.min(left, wait() - 1) | 0 : 0;
      if (quiet) advance(quiet);
      if (quiet === left) break;
      advance(1);
      left -= quiet + 1;
      if (play.ticks === lastTick && !play.outcome) finish(play, 'timeUp');
      dispatch();
    }
    conclude();
  }

  const link: GameLink = { play, buttons, wait, toggle, run };
  const game: Game = {
    start() {
      if (play.status !== 'ready') return;
      play.status = 'playing';
      recorder.start();
      play.events?.push(['start', { seed: setup.seed }]);
      driver.start();
      conclude();
    },
    pause() {
      if (play.status !== 'playing') return;
      BUTTONS.forEach(release);
      play.status = 'paused';
    },
    resume() {
      if (play.status === 'paused') play.status = 'playing';
    },
    press(button) {
      const index = indexOf(button);
      if (!(play.held & (1 << index))) toggle(index);
    },
    release,
    tick: (count = 1) => run(checkCount(count, 'tick count')),
    setHandling(changes) {
      const handling = resolveHandling(changes, play.handling);
      if (play.outcome || sameJson(handling, play.handling)) return;
      play.handling = handling;
      recorder.handling(play.ticks, handling);
    },
    getState,
    on(event, listener) {
      play.events ??= [];

      return emitter.on(event, listener);
    },
    getReplay,
  };
  return Object.assign(game, { [LINK]: () => link });
}

/** Makes a game that is ready to start. Throws a `TetrominoError` that names a bad option. */
export function createGame(options: GameOptions = {}): Game {
  const setup = resolveOptions(options);
  return buildGame(setup, createRecorder(setup));
}
