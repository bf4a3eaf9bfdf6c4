import { checkCount, throwInvalid } from '../check.js';
import { copyGame } from '../core/copy.js';
import { draw } from '../core/randomizer.js';
import { compactOptions } from '../options/defaults.js';
import { letterOf, NO_PIECE } from '../piece-kinds.js';
import { positionOf, type Position } from '../position.js';
import { createSnapshots } from '../snapshot.js';
import type { GameOptions } from '../types.js';
import type { OpenedReplay } from './open.js';
import { advanceTo, createPlayback } from './playback.js';

/** The options that start a game from a moment of a replay. */
export interface ReplayPosition extends Position {
  readonly rules: NonNullable<GameOptions['rules']>;
}

/** A replay's position after so many locks, with every piece that its game went on to show. */
export function positionAt(replay: OpenedReplay, locks: number): ReplayPosition {
  checkCount(locks, 'locks');
  const playback = createPlayback(replay);
  const { game } = playback;
  for (let isAtEnd = false; !isAtEnd && (game.status === 'ready' || game.stats.pieces < locks);)
    isAtEnd = advanceTo(playback, Infinity, 1);
  if (game.stats.pieces < locks)
    throwInvalid('locks', locks, `at most the ${game.stats.pieces} that the replay has`);

  const then = copyGame(game);
  advanceTo(playback, Infinity);
  const kinds = [...(then.falling ? [then.kind] : []), ...then.queue];
  while (then.randomizer.drawn < game.randomizer.drawn) kinds.push(draw(then.randomizer));
  // The queue is always one piece ahead of the previews.
  const shown = kinds.slice(0, -1).filter((kind) => kind !== NO_PIECE);
  return {
    ...positionOf(createSnapshots(then)()),
    rules: compactOptions(replay.setup).rules ?? replay.setup.rules.extends,
    pieces: shown.map(letterOf).join(''),
  };
}
