import { isRecord, record } from '../engine/check.js';
import type { Play } from '../engine/core/play.js';
import { ALL_OPTION_NAMES, resolveAnyOptions as setupOf } from '../engine/options/any-mode.js';
import { areValid, compactOptions } from '../engine/options/setup.js';
import { withoutLastLock } from '../engine/practice/undo.js';
import { openReplay } from '../engine/replay/open.js';
import { restorePlay } from '../engine/replay/playback.js';
import type { GameOptions } from '../engine/types.js';
import { storeFrom } from './game-store.js';
import { storeLinkOf } from './link.js';
import type { GameStore } from './types.js';

/** The options of the games that follow a replay's: its own, but for the seed. */
const optionsAfter = ({ setup, handling }: Play): GameOptions => ({
  ...compactOptions(setup),
  handling,
  seed: undefined,
});

/**
 * Props over the options of a replay. The host did not write those, so any that does not go with the
 * props, such as a level that the new rules lack, is left out rather than refused.
 */
function layOverReplay(inherited: GameOptions, props: GameOptions): GameOptions {
  if (Object.keys(props).length === 0 || areValid(setupOf, { ...inherited, ...props }))
    return { ...inherited, ...props };
  let options = props;
  // The mode gets a second try, as a puzzle is valid only once it has its pieces.
  for (const name of [...ALL_OPTION_NAMES, 'mode'] as const) {
    const tried = { [name]: inherited[name], ...options };
    if (areValid(setupOf, tried)) options = tried;
  }
  return options;
}

function withUndo(store: GameStore): GameStore {
  const link = storeLinkOf(store);
  store.getInitialState().actions.undo = () => {
    const play = link.play as Play;
    if (play.setup.practice && play.status !== 'ready') link.load(withoutLastLock(play));
  };
  return store;
}

/**
 * Makes a store for one game, from the engine's options or a replay to go on from. It advances only
 * while a loop is mounted on it, or by `actions.tick`. With no `seed` it draws one for each game.
 */
export function createGameStore(given: GameOptions | { replay: string } = {}): GameStore {
  if (!isRecord(given) || !('replay' in given)) return withUndo(storeFrom(given as GameOptions, { setupOf }));
  const restored = restorePlay(openReplay(record(given, 'options', ['replay']).replay));
  const options = optionsAfter(restored);
  return withUndo(
    storeFrom(options, { setupOf, restored, optionsWith: (props) => layOverReplay(options, props) }),
  );
}
