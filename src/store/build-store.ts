import { createStore } from 'zustand/vanilla';
import { sameJson } from '../engine/equal.js';
import { createGame } from '../engine/game.js';
import { LINK, linkOf } from '../engine/link.js';
import { resolveHandling, resolveOptions } from '../engine/options.js';
import type { Game, GameOptions } from '../engine/types.js';
import { INTERNALS, type Extras, type StoreInternals } from './internals.js';
import { createRunner } from './runner.js';
import type { GameActions, GameStore } from './types.js';

/**
 * A store that begins with `first`, and makes later games from the options. It is apart from
 * `createGameStore` so that a page which opens no replay loads no code to read one.
 */
export function buildStore(initialOptions: GameOptions, first: Game = createGame(initialOptions)): GameStore {
  let options = initialOptions;
  let handling = linkOf(first).play.handling;

  /** Notes the game's result with its own setup: a listener may have begun another game by then. */
  function watched(game: Game): Game {
    const { setup } = linkOf(game).play;
    game.on('gameOver', (result) => {
      extras.setState(({ results }) => ({ results: [...results, { ...result, setup, date: Date.now() }] }));
    });
    return game;
  }

  function begin(): void {
    runner.replace(
      watched(
        createGame({ ...options, handling, seed: options.seed ?? Math.floor(Math.random() * 2 ** 32) }),
      ),
    );
    runner.game.start();
  }

  const isReady = (): boolean => linkOf(runner.game).play.status === 'ready';

  const actions: GameActions = {
    start: () => runner.act(() => isReady() && begin()),
    restart: () => runner.act(begin),
    pause: () => runner.act(() => runner.game.pause()),
    resume: () => runner.act(() => runner.game.resume()),
    press: (button) => runner.act(() => runner.game.press(button)),
    release: (button) => runner.act(() => runner.game.release(button)),
    tick: (count) => runner.act(() => runner.game.tick(count)),
    setHandling(changes) {
      handling = resolveHandling(changes, handling);
      runner.act(() => runner.game.setHandling(handling));
    },
    getReplay: () => runner.game.getReplay(),
  };
  const runner = createRunner(watched(first), actions);
  const extras = createStore<Extras>(() => ({ preferences: {}, storedScores: [], results: [] }));

  const internals: StoreInternals = {
    ...runner,
    extras,
    initialOptions,
    catchUp: () => runner.act(),
    applyHandling: () =>
      actions.setHandling({ ...resolveOptions(options).handling, ...extras.getState().preferences.handling }),
    load: (game) => runner.act(() => runner.replace(watched(game))),
    configure(next) {
      const [before, after] = [options, next].map(resolveOptions);
      options = next;
      if (!sameJson(before.handling, after.handling)) internals.applyHandling();
      if (isReady() && !sameJson(before, after)) internals.load(createGame({ ...options, handling }));
    },
  };
  return Object.assign(runner.store, { [INTERNALS]: internals, [LINK]: () => linkOf(runner.game) });
}
