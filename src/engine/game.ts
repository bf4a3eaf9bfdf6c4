import { BUTTONS, HOLD } from './buttons.js';
import { integer, oneOf } from './check.js';
import { createEmitter } from './emitter.js';
import { sameJson } from './equal.js';
import { LINK, type GameLink } from './link.js';
import { compactOptions, resolveHandling, resolveOptions } from './options.js';
import { createPlay, finish } from './play.js';
import { createRecorder } from './replay/recorder.js';
import { RULE_SETS } from './rules/index.js';
import { createSnapshots } from './snapshot.js';
import type { Button, Game, GameOptions, GameOverEvent, Outcome } from './types.js';

const checkCount = integer(0, Number.MAX_SAFE_INTEGER);

function indexOf(button: Button): number {
  const index = BUTTONS.indexOf(button);
  if (index < 0) oneOf(BUTTONS)(button, 'button');
  return index;
}

/** Makes a game that is ready to start. Throws a `TetrominoError` that names a bad option. */
export function createGame(options: GameOptions = {}): Game {
  const setup = resolveOptions(options);
  const play = createPlay(setup, RULE_SETS[setup.rules.extends]);
  const driver = play.ruleSet.drive(play);
  const getState = createSnapshots(play);
  const recorder = createRecorder(() => compactOptions(setup));
  const emitter = createEmitter();
  const buttons = play.ruleSet.buttons | (setup.rules.hold ? HOLD : 0);
  const lastTick = play.goal.lastTick ?? Infinity;
  let dispatching = false;
  let endTold = false;

  const getReplay = (): string => recorder.finish(play.ticks);
  const wait = (): number => Math.min(driver.wait(), lastTick - play.ticks);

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
    if (play.outcome && !endTold) {
      endTold = true;
      play.events?.push(['gameOver', result(play.outcome)]);
    }
    if (dispatching || !play.events?.length) return;
    dispatching = true;
    for (const [name, payload] of play.events) emitter.emit(name, payload);
    play.events = [];
    dispatching = false;
  }

  function conclude(): void {
    dispatch();
    if (!dispatching) emitter.rethrow();
  }

  function advance(ticks: number): void {
    play.ticks += ticks;
    driver.advance(ticks);
  }

  function toggle(index: number): void {
    play.held ^= 1 << index;
    recorder.toggle(play.ticks, index);
  }

  function release(button: Button): void {
    const index = indexOf(button);
    if (play.held & (1 << index) && play.status === 'playing') toggle(index);
  }

  const link: GameLink = { play, buttons, wait };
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
      if (!(buttons & ~play.held & (1 << index)) || play.status !== 'playing') return;
      toggle(index);
      driver.press(1 << index);
      conclude();
    },
    release,
    tick(count = 1) {
      let left = checkCount(count, 'tick count');
      while (left > 0 && play.status === 'playing') {
        const ticks = left > 1 ? Math.min(left, wait()) : 1;
        if (ticks > 1) advance(ticks - 1);
        advance(1);
        left -= ticks;
        if (play.ticks >= lastTick && !play.outcome) finish(play, 'timeUp');
        dispatch();
      }
      conclude();
    },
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
