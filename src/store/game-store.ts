import type { Play } from '../engine/core/play.js';
import { sameJson } from '../engine/equal.js';
import { prepare, setHandling } from '../engine/inputs.js';
import { LINK } from '../engine/link.js';
import { HANDLING_PARTS, resolveHandling, resolveOptions } from '../engine/options/setup.js';
import type { GameOptions } from '../engine/types.js';
import { createActions, type Prelude } from './actions.js';
import type { StoreLink } from './link.js';
import { layChanges, type PlayerSettings } from './settings.js';
import { createTable } from './table.js';
import { createTimekeeper, type Timekeeper } from './timekeeper.js';
import type { GameActions, GameStore, Source } from './types.js';

/** What only `createGameStore` can give a store. */
export interface Origin {
  /** Checks options, of any mode. */
  readonly setupOf?: StoreLink['setupOf'];
  /** A game from a replay, to begin with. */
  readonly restored?: Play;
  /** The options of its next games, with a component's laid over them. */
  readonly optionsWith?: StoreLink['optionsWith'];
}

/** The store behind `createGameStore`, and behind a `GameRoot` that is given none. */
export function storeFrom(
  ownOptions: GameOptions,
  { setupOf = resolveOptions, restored, optionsWith = (props) => ({ ...ownOptions, ...props }) }: Origin = {},
): GameStore {
  const first = restored ?? prepare(setupOf(ownOptions));
  let options = ownOptions;
  /** The seed of the game that is ready, where the options have none. */
  let drawnSeed = restored?.status === 'ready' ? first.setup.seed : undefined;

  /** Whether a game is ready on seed 0 only because no seed has been drawn yet. */
  const standsIn = (play: Play): boolean =>
    play.status === 'ready' && (options.seed ?? drawnSeed) === undefined;
  // The table's first state holds the actions, which in turn work on the table.
  const actions = {} as GameActions;
  const table = createTable(first, standsIn(first), actions, () => timekeeper.secondsLeft());
  const timekeeper: Timekeeper = createTimekeeper(table);
  const { act } = timekeeper;
  const prelude: Prelude = { seconds: 0, focusers: new Set() };
  const { actions: made, proceed, playAnew } = createActions(table, timekeeper, prelude, prepareNext);
  Object.assign(actions, made);

  function prepareNext(): void {
    if (table.play.status !== 'ready') drawnSeed = undefined;
    const seed = options.seed ?? (drawnSeed ??= Math.floor(Math.random() * 2 ** 32));
    table.replace(prepare(setupOf({ ...options, seed, handling: table.play.handling })));
  }

  /** Put off until someone looks: a server renders from the initial state, and must get the same page each time. */
  function drawFirstSeed(): void {
    if (standsIn(table.play)) act(prepareNext);
  }

  const readable = <State>({ getState, getInitialState, subscribe }: Source<State>): Source<State> => ({
    getInitialState,
    getState() {
      drawFirstSeed();
      return getState();
    },
    subscribe(listener) {
      drawFirstSeed();
      return subscribe((state, before) => table.emitter.attempt(() => listener(state, before)));
    },
  });

  /** The handling in force is the game's own. This sets parts of it anew: to the player's, or else the host's. */
  function applyHandling(parts = HANDLING_PARTS): void {
    const players = table.overview.getState().settings.handling ?? {};
    const handling = resolveHandling(players, resolveHandling(options.handling ?? {}));
    actions.setHandling(Object.fromEntries(parts.map((part) => [part, handling[part]])));
  }

  const link: StoreLink = {
    get play() {
      return table.play;
    },
    timekeeper,
    prelude,
    proceed,
    playAnew,
    overview: readable(table.overview),
    update(changes) {
      const before = table.overview.getState().settings.handling;
      table.overview.setState(changes);
      const after = table.overview.getState().settings.handling;
      if (before !== after) applyHandling(HANDLING_PARTS.filter((part) => before?.[part] !== after?.[part]));
    },
    setupOf,
    optionsWith,
    configure(next) {
      const [before, after] = [options, next].map(setupOf);
      const seedChanged = options.seed !== next.seed;
      options = next;
      if (!sameJson(before.handling, after.handling)) applyHandling();
      if (table.play.status === 'ready' && (seedChanged || !sameJson(before, after))) act(prepareNext);
    },
    load: (play) =>
      act(() => {
        setHandling(play, table.play.handling);
        table.replace(play);
        timekeeper.reset();
      }),
    changePreference(item, changes) {
      link.update({ [item]: layChanges<object>(table.overview.getState()[item], changes) });
      // Even where the setting stays as it was, `actions.setHandling` may have overridden it.
      if (item === 'settings') {
        applyHandling(
          HANDLING_PARTS.filter((part) => !changes || part in ((changes as PlayerSettings).handling ?? {})),
        );
      }
      for (const listener of link.preferenceListeners) listener(item, changes);
    },
    preferenceListeners: new Set(),
  };

  return Object.assign(readable(table.state), { on: table.emitter.on, [LINK]: link });
}
