// The options of the games that follow one that was restored from a replay.
import type { GameData } from '../../engine/core/game-data.js';
import { compactOptions } from '../../engine/options/defaults.js';
import { areValid, OPTION_NAMES } from '../../engine/options/setup.js';
import type { GameOptions } from '../../engine/types.js';

/** The replay's own options, but for the seed and for a position that was taken over. */
export const optionsAfterReplay = ({ setup, handling }: GameData): GameOptions => ({
  ...compactOptions(
    setup.takeover ? { ...setup, board: [], pieces: '', hold: null, takeover: false } : setup,
  ),
  handling,
  seed: undefined,
});

/**
 * Props over the options of a replay. The host did not write those, so any that does not go with the
 * props, such as a level that the new rules lack, is left out rather than refused.
 */
export function mergeWithReplayOptions(inherited: GameOptions, props: GameOptions): GameOptions {
  if (Object.keys(props).length === 0 || areValid({ ...inherited, ...props }))
    return { ...inherited, ...props };
  let options = props;
  // The mode gets a second try, as a puzzle is valid only once it has its pieces.
  for (const name of [...OPTION_NAMES, 'mode'] as const) {
    const tried = { [name]: inherited[name], ...options };
    if (areValid(tried)) options = tried;
  }
  return options;
}
