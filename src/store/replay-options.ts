import type { Play } from '../engine/core/play.js';
import { compactOptions, OPTION_NAMES, resolveOptions } from '../engine/options/setup.js';
import type { GameOptions } from '../engine/types.js';

/** The options of the games that follow a replay's: its own, but for the seed. */
export const optionsAfter = ({ setup, handling }: Play): GameOptions => ({
  ...compactOptions(setup),
  handling,
  seed: undefined,
});

function isValid(options: GameOptions): boolean {
  try {
    resolveOptions(options);
    return true;
  } catch {
    return false;
  }
}

/**
 * Props over the options of a replay. The host did not write those, so any that does not go with the
 * props, such as a level that the new rules lack, is left out rather than refused.
 */
export function layOverReplay(inherited: GameOptions, props: GameOptions): GameOptions {
  if (isValid({ ...inherited, ...props })) return { ...inherited, ...props };
  let options = props;
  // Last of all the mode, as a puzzle is valid only once it has its pieces.
  for (const name of [...OPTION_NAMES.filter((each) => each !== 'mode'), 'mode'] as const) {
    const tried = { [name]: inherited[name], ...options };
    if (isValid(tried)) options = tried;
  }
  return options;
}
