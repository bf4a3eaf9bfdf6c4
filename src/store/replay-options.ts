import type { Play } from '../engine/core/play.js';
import { areValid, compactOptions, OPTION_NAMES } from '../engine/options/setup.js';
import type { GameOptions } from '../engine/types.js';

/** The options of the games that follow a replay's: its own, but for the seed. */
export const optionsAfter = ({ setup, handling }: Play): GameOptions => ({
  ...compactOptions(setup),
  handling,
  seed: undefined,
});

/**
 * Props over the options of a replay. The host did not write those, so any that does not go with the
 * props, such as a level that the new rules lack, is left out rather than refused.
 */
export function layOverReplay(inherited: GameOptions, props: GameOptions): GameOptions {
  if (areValid({ ...inherited, ...props })) return { ...inherited, ...props };
  let options = props;
  // The mode gets a second try, as a puzzle is valid only once it has its pieces.
  for (const name of [...OPTION_NAMES, 'mode'] as const) {
    const tried = { [name]: inherited[name], ...options };
    if (areValid(tried)) options = tried;
  }
  return options;
}
