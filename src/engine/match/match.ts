import { checkCount } from '../check.js';
import { createEmitter, createErrorBuffer, EVENT_NAMES } from '../emitter.js';
import { reuse } from '../equal.js';
import { TetrominoError } from '../error.js';
import { gameOf } from '../game.js';
import type { Game } from '../types.js';
import { replayOfRound } from './replay.js';
import {
  createRound,
  pauseRound,
  resolveMatchOptions,
  resumeRound,
  startRound,
  advanceRound,
} from './round.js';
import type { Match, MatchEvents, MatchOptions, MatchState } from './types.js';

function leaveToMatch(name: string): () => never {
  return () => {
    throw new TetrominoError(
      'invalid-option',
      `A seat's game cannot ${name} by itself: call match.${name}().`,
    );
  };
}

/** Makes one round of versus that is ready to start. Throws a `TetrominoError` that names a bad option. */
export function createMatch(options: MatchOptions = {}): Match {
  const round = createRound(resolveMatchOptions(options));
  const errors = createErrorBuffer();
  const own = createEmitter<MatchEvents>(['start', 'attack', 'gameOver'], errors);
  const emitters = round.seats.map(() => createEmitter(EVENT_NAMES, errors));
  let snapshot: MatchState | undefined;
  /** Taken at the end, as the winner's game is only paused, and would go on to record a change of handling. */
  let finalReplay: string | undefined;

  const games = round.seats.map(({ game }, index): Game => {
    const matchOnlyMethods = ['start', 'pause', 'resume', 'tick'].map((name) => [name, leaveToMatch(name)]);
    return { ...gameOf(game, errors, emitters[index]), ...Object.fromEntries(matchOnlyMethods) };
  });

  const deliver = (): void => [...emitters, own].forEach((emitter) => emitter.deliver());

  function pass(most: number): void {
    for (const delivery of advanceRound(round, most)) own.queue.push(['attack', delivery]);
    if (round.status !== 'over') return;
    finalReplay = replayOfRound(round);
    own.queue.push(['gameOver', { winner: round.winner, replay: finalReplay }]);
  }

  return {
    games: Object.freeze(games),
    start() {
      if (round.status === 'ready') own.queue.push(['start', { seed: round.seats[0].game.setup.seed }]);
      startRound(round);
      deliver();
      errors.rethrow();
    },
    pause: () => pauseRound(round),
    resume: () => resumeRound(round),
    tick(count = 1) {
      let left = checkCount(count, 'tick count');
      while (left > 0 && round.status === 'playing') {
        const before = round.ticks;
        pass(left);
        left -= round.ticks - before;
        deliver();
      }
      errors.rethrow();
    },
    getState() {
      const { status, ticks, winner } = round;
      return (snapshot = Object.freeze(reuse(snapshot, { status, ticks, winner })));
    },
    on: own.on,
    getReplay: () => finalReplay ?? replayOfRound(round),
  };
}
