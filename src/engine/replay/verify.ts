import { sameJson } from '../equal.js';
import { quote, TetrominoError } from '../error.js';
import { compactOptions, OPTION_NAMES, resolveOptions, type Setup } from '../options.js';
import type { GameOptions, GameState } from '../types.js';
import { playOut } from './playback.js';
import { openReplay } from './reader.js';

function assertMatches(actual: Setup, expected: GameOptions): void {
  const wanted = resolveOptions(expected);
  for (const name of OPTION_NAMES) {
    const free = name === 'handling' || (name === 'seed' && expected.seed === undefined);
    if (free || sameJson(actual[name], wanted[name])) continue;
    // Full rules are too long to quote, and the change would be lost among the defaults.
    const [has, wants] = [actual, wanted].map((setup) =>
      quote(name === 'rules' ? (compactOptions(setup).rules ?? setup.rules.extends) : setup[name]),
    );
    throw new TetrominoError(
      'replay-mismatch',
      `The replay was played with ${name} ${has}, but ${wants} is expected.`,
    );
  }
}

/**
 * Plays a replay again and returns its final state. Given `expected`, it first refuses a replay
 * whose options differ. An option left out means its default; only `handling`, and `seed` when
 * left out, are free.
 */
export function verifyReplay(replay: string, expected?: GameOptions): GameState {
  const opened = openReplay(replay);
  if (expected !== undefined) assertMatches(opened.setup, expected);
  return playOut(opened).getState();
}
