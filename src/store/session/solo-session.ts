import type { GameData } from '../../engine/core/game-data.js';
import { sameJson } from '../../engine/equal.js';
import {
  pause,
  prepare,
  press,
  release,
  resume,
  setHandling,
  start,
  tick,
  ticksToWait,
  trigger,
} from '../../engine/inputs.js';
import { withoutLastLock } from '../../engine/modes/practice/undo.js';
import { compactOptions } from '../../engine/options/defaults.js';
import { HANDLING_PARTS, resolveOptions } from '../../engine/options/setup.js';
import type { GameOptions, GameState } from '../../engine/types.js';
import { wantedHandling, watchHandling } from '../profile/profile.js';
import { scoreOf } from '../profile/scores.js';
import { createClock, type Clock } from './clock.js';
import { mergeWithReplayOptions, optionsAfterReplay } from './inherited-options.js';
import { createSessionStore, type SessionStore } from './session-store.js';
import { takeoverOf } from './takeover.js';
import type { GameActions, SessionBase, SessionControls, SessionStatus, Source } from './types.js';

/** One player's games, one after another at one seat. */
export interface SoloSession extends SessionBase, SessionControls {
  readonly kind: 'solo';
  readonly clock: Clock;
  /** The options that the session was made with, overridden by a component's props. */
  optionsWith: (props: GameOptions) => GameOptions;
  /** Sets the options: at once while the game is ready, else for the next one. `handling` never waits. */
  configure: (options: GameOptions) => void;
  setCountdown: (seconds: number) => void;
  /** Starts or resumes after the countdown, and leaves the focus where it is. */
  startOrResume: () => void;
  /** Replaces the game with a saved one, which takes the handling in force. */
  load: (game: GameData) => void;
  /** Calls `listener` when a paused game is about to go on, so that it can `load` a newer one. */
  onBeforeResume: (listener: () => void) => () => void;
  /** Lets the next start carry on from a demo's game, until the returned function is called. */
  offerTakeover: (demo: Source<GameState>) => () => void;
}

const ONE_PLAYER = [{}];

/** A session that begins from options, or from a game that a replay has restored. */
export function createSoloSession(from: { options: GameOptions } | { restored: GameData }): SoloSession {
  const ownOptions = 'options' in from ? from.options : optionsAfterReplay(from.restored);
  let game = 'options' in from ? prepare(resolveOptions(ownOptions)) : from.restored;
  let options = ownOptions;
  let countdownSeconds = 0;
  const resumeListeners = new Set<() => void>();
  /** The seed of the game that is ready, where the options have none. */
  let drawnSeed = 'restored' in from && game.status === 'ready' ? game.setup.seed : undefined;
  let demo: Source<GameState> | undefined;
  /** What the game that is ready has taken over from the demo. */
  let takeover: GameOptions | undefined;

  const clock: Clock = createClock({
    progress: () => ({ status: game.status, ticks: game.ticks, tickRate: game.ruleSet.tickRate }),
    ticksUntilNextEvent: () => ticksToWait(game),
    tick: (count) => tick(game, count, store.flushEvents),
    pause: () => pause(game),
    publish: () => store.publish(),
  });
  const { update } = clock;
  const actions: Omit<GameActions, 'getReplay'> = {
    start: () => update(() => game.status === 'ready' && startAtOnce()),
    restart: () => update(startAtOnce),
    play: () => play(game.status === 'over'),
    reset: () => update(reset),
    pause: clock.pause,
    resume() {
      beforeResume();
      update(() => resume(game));
    },
    press: (button) => update(() => press(game, button)),
    release: (button) => update(() => release(game, button)),
    tick: (count = 1) => update(() => tick(game, count, store.flushEvents)),
    setHandling: (changes) => update(() => setHandling(game, changes)),
    trigger: (name) => update(() => trigger(game, name)),
    undo: () => update(() => game.setup.practice && game.status !== 'ready' && load(withoutLastLock(game))),
  };

  const needsSeed = (): boolean => game.status === 'ready' && (options.seed ?? drawnSeed) === undefined;
  const store: SessionStore<SessionStatus> = createSessionStore({
    getSession: () => session,
    games: [game],
    actionsOf: () => actions,
    readStatus: () => ({
      status: game.status,
      countdown: clock.countdown(),
      pausedBy: clock.pausedBy(),
      handling: game.handling,
      players: ONE_PLAYER,
      match: null,
    }),
    // A server renders the initial state, and must get the same page each time. So the first seed is drawn late.
    isPlaceholder: needsSeed,
    beforeRead: () => needsSeed() && update(prepareNextGame),
    onGameOver({ setup }, { result, date }) {
      const score = scoreOf(setup, result, date);
      if (score) profile.addScore(score);
    },
  });
  const { profile, input } = store.base;

  function prepareNextGame(): void {
    if (game.status !== 'ready') drawnSeed = takeover = undefined;
    const seed = options.seed ?? (drawnSeed ??= Math.floor(Math.random() * 2 ** 32));
    game = prepare(resolveOptions({ ...options, ...takeover, seed, handling: game.handling }));
    store.setGame(0, game);
  }

  function load(next: GameData): void {
    // If one paused game replaces another, the reason for the pause still holds.
    if (game.status !== 'paused' || next.status !== 'paused') clock.reset();
    setHandling(next, game.handling);
    game = next;
    store.setGame(0, game);
  }

  function reset(): void {
    prepareNextGame();
    clock.reset();
  }

  function startNewGame(): void {
    reset();
    start(game);
    store.flushEvents();
  }

  /** The demo goes with the start screen, so this comes before any countdown. */
  function takeOverDemo(): void {
    if (game.status !== 'ready' || clock.countdown() || !(demo || takeover)) return;
    takeover = demo && takeoverOf(demo.getState(), options);
    prepareNextGame();
  }

  function startAtOnce(): void {
    takeOverDemo();
    startNewGame();
  }

  /** Starts or resumes at the end of the countdown. With `isNewGame`, that game shows its queue meanwhile. */
  function countIn(isNewGame: boolean): void {
    const seconds = clock.isPauseForced() ? 0 : countdownSeconds;
    takeOverDemo();
    if (isNewGame && seconds > 0) reset();
    else if (!isNewGame && (game.status === 'playing' || clock.countdown())) return;
    clock.countDown(seconds, () => (game.status === 'paused' && !isNewGame ? resume(game) : startNewGame()));
  }

  function beforeResume(): void {
    if (game.status === 'paused' && !clock.countdown()) resumeListeners.forEach((listener) => listener());
  }

  function play(isNewGame: boolean): void {
    if (clock.isPauseForced()) return;
    input.focus();
    if (!isNewGame) beforeResume();
    update(() => countIn(isNewGame));
  }

  const applyHandling = (parts = HANDLING_PARTS): void =>
    actions.setHandling(wantedHandling(profile, parts, options.handling));
  watchHandling(profile, applyHandling);

  const session: SoloSession = {
    ...store.base,
    kind: 'solo',
    clock,
    actions,
    optionsWith: (props) =>
      'options' in from ? { ...ownOptions, ...props } : mergeWithReplayOptions(ownOptions, props),
    configure(next) {
      const [before, after] = [options, next].map(resolveOptions);
      const isChanged =
        options.seed !== next.seed || !sameJson(compactOptions(before), compactOptions(after));
      options = next;
      if (isChanged) takeover = undefined;
      if (!sameJson(before.handling, after.handling)) applyHandling();
      if (game.status === 'ready' && isChanged) update(prepareNextGame);
    },
    setCountdown: (seconds) => (countdownSeconds = seconds),
    startOrResume() {
      beforeResume();
      update(() => countIn(false));
    },
    restartWithCountdown: () => play(true),
    load: (saved) => update(() => load(saved)),
    offerTakeover(offered) {
      demo = offered;
      return () => (demo = undefined);
    },
    onBeforeResume(listener) {
      resumeListeners.add(listener);
      return () => resumeListeners.delete(listener);
    },
  };
  return session;
}
