import { createStore } from 'zustand/vanilla';
import { createEmitter, EVENT_NAMES } from '../engine/emitter.js';
import { reuse } from '../engine/equal.js';
import { linkOf } from '../engine/link.js';
import type { Game } from '../engine/types.js';
import { createClock } from './clock.js';
import type { StoreInternals } from './internals.js';
import type { GameActions, GameStore, GameStoreState } from './types.js';

/** Keeps a game in step with real time, and its subscribers in step with the game. */
export interface Runner extends Pick<
  StoreInternals,
  'still' | 'runClock' | 'wakeEachSecond' | 'interrupt' | 'hold' | 'goOn' | 'playOn'
> {
  readonly store: GameStore;
  readonly game: Game;
  /** Runs the overdue ticks, then `change`, then publishes. Every change to the game goes through here. */
  act: (change?: () => void) => void;
  /** Puts another game in place. Call it inside `act`. */
  replace: (game: Game) => void;
}

/** A runner with no clock running yet. */
export function createRunner(first: Game, actions: GameActions): Runner {
  const emitter = createEmitter();
  const clock = createClock(act);
  const api = createStore<GameStoreState>(() => ({ ...first.getState(), actions }));
  const still = createStore(api.getState);
  let stillKey: object | undefined;
  let game = first;
  let published = first.getState();
  let loops = 0;
  let holds = 0;
  let timers = 0;
  let depth = 0;
  /** The game is paused, but not by the player's wish. */
  let interrupted = false;
  let resumeAfterHold = false;

  const isPlaying = (): boolean => linkOf(game).play.status === 'playing';

  function publish(): void {
    const state = game.getState();
    if (state === published) return;
    published = state;
    api.setState({ ...state, actions }, true);
    // A listener may have changed the game again by now.
    const { piece, ticks, tickRate } = published;
    const key = reuse(stillKey, {
      ...published,
      piece: piece?.type,
      ghost: 0,
      ticks: Math.floor(ticks / tickRate),
    });
    if (key !== stillKey) {
      stillKey = key;
      still.setState(api.getState(), true);
    }
  }

  function replace(next: Game): void {
    // A listener may have restarted in the middle of a run of ticks, which must not go on.
    game.pause();
    game = next;
    interrupted = resumeAfterHold = false;
    clock.stop();
    for (const name of EVENT_NAMES) {
      next.on(name, (payload) => {
        publish();
        emitter.emit(name, payload);
      });
    }
  }

  function interrupt(): void {
    interrupted ||= isPlaying();
    game.pause();
  }

  function planWake(): void {
    const { play, wait } = linkOf(game);
    const { tickRate } = play.ruleSet;
    const untilNextSecond = Math.ceil((Math.floor(play.ticks / tickRate) + 1) * tickRate) - play.ticks;
    clock.plan(tickRate, Math.min(wait(), (timers && untilNextSecond) || Infinity));
  }

  function settle(): void {
    if (holds) {
      interrupt();
      resumeAfterHold = interrupted;
    }
    if (isPlaying()) interrupted = resumeAfterHold = false;
    if (loops && isPlaying()) planWake();
    else clock.stop();
    publish();
  }

  function act(change?: () => void): void {
    depth++;
    try {
      game.tick(clock.takeTicks());
      change?.();
    } finally {
      depth--;
      settle();
    }
    if (!depth) emitter.rethrow();
  }

  replace(first);
  return {
    store: {
      getState: api.getState,
      getInitialState: api.getInitialState,
      subscribe: (listener) =>
        api.subscribe((state, before) => emitter.attempt(() => listener(state, before))),
      on: emitter.on,
    },
    get game() {
      return game;
    },
    still,
    act,
    replace,
    interrupt: () => act(interrupt),
    runClock() {
      act(() => loops++);
      return () => act(() => loops--);
    },
    wakeEachSecond() {
      act(() => timers++);
      return () => void timers--;
    },
    hold() {
      act(() => holds++);
      return () => void holds--;
    },
    playOn() {
      const { status } = published;
      if (!holds) actions[status === 'over' ? 'restart' : status === 'paused' ? 'resume' : 'start']();
    },
    goOn: () => act(() => resumeAfterHold && game.resume()),
  };
}
