import { createStore } from 'zustand/vanilla';
import { isRecord, record } from '../engine/check.js';
import { sameJson } from '../engine/equal.js';
import { createGame } from '../engine/game.js';
import { LINK, linkOf } from '../engine/link.js';
import { resolveHandling, resolveOptions } from '../engine/options.js';
import { resumeGame } from '../engine/replay/playback.js';
import type { Game, GameOptions } from '../engine/types.js';
import { INTERNALS, type Extras, type StoreInternals } from './internals.js';
import { createRunner } from './runner.js';
import { addScore } from './scores.js';
import type { GameActions, GameStore, GameStoreOptions } from './types.js';

function firstGame(given: GameStoreOptions): [Game, GameOptions] {
  if (!isRecord(given) || !('replay' in given))
    return [createGame(given as GameOptions), given as GameOptions];
  const game = resumeGame(record(given, 'options', ['replay']).replay as string);
  const { setup, handling } = linkOf(game).play;
  return [game, { ...setup, handling, seed: undefined }];
}

/**
 * Makes a store for one game, from the engine's options or `{ replay }`. It advances only while a
 * loop is mounted on it, or by `actions.tick`. With no `seed` it draws one at each start.
 */
export function createGameStore(given: GameStoreOptions = {}): GameStore {
  const [first, initialOptions] = firstGame(given);
  let options = initialOptions;
  let handling = linkOf(first).play.handling;

  function begin(): void {
    runner.replace(
      createGame({ ...options, handling, seed: options.seed ?? Math.floor(Math.random() * 2 ** 32) }),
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
  const runner = createRunner(first, actions);
  const extras = createStore<Extras>(() => ({ preferences: {}, scores: [] }));

  runner.store.on('gameOver', (result) => {
    extras.setState(({ scores }) => ({ scores: addScore(scores, linkOf(runner.game).play.setup, result) }));
  });

  const internals: StoreInternals = {
    ...runner,
    extras,
    initialOptions,
    catchUp: () => runner.act(),
    resetHandling: () => actions.setHandling(resolveOptions(options).handling),
    load: (game) => runner.act(() => runner.replace(game)),
    configure(next) {
      const [before, after] = [options, next].map(resolveOptions);
      options = next;
      if (!sameJson(before.handling, after.handling)) actions.setHandling(after.handling);
      if (isReady() && !sameJson(before, after)) internals.load(createGame({ ...options, handling }));
    },
  };
  return Object.assign(runner.store, { [INTERNALS]: internals, [LINK]: () => linkOf(runner.game) });
}
