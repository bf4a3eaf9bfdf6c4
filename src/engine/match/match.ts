import { checkCount, oneOf } from '../check.js';
import type { QueuedEvent } from '../core/play.js';
import { createEmitter } from '../emitter.js';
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
  strideRound,
} from './round.js';
import type { Match, MatchEvents, MatchOptions, MatchState } from './types.js';

const checkEvent = oneOf<keyof MatchEvents>(['start', 'attack', 'gameOver']);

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
  const own = createEmitter();
  const emitters = [...round.seats.map(createEmitter), own];
  let snapshot: MatchState | undefined;
  /** Taken at the end, as the winner's game is only paused, and would go on to record a change of handling. */
  let finalReplay: string | undefined;

  const games = round.seats.map(({ play }, index): Game => {
    const refusals = ['start', 'pause', 'resume', 'tick'].map((name) => [name, leaveToMatch(name)]);
    return Object.assign(gameOf(play, emitters[index]), Object.fromEntries(refusals));
  });

  // An emitter knows only a game's events, whose names a match shares.
  const queue = <Name extends keyof MatchEvents>(name: Name, payload: MatchEvents[Name]): unknown =>
    own.queue.push([name, payload] as unknown as QueuedEvent);
  const deliver = (): void => emitters.forEach((emitter) => emitter.deliver());
  const rethrow = (): void => emitters.forEach((emitter) => emitter.rethrow());

  function pass(most: number): void {
    for (const delivery of strideRound(round, most)) queue('attack', delivery);
    if (round.status !== 'over') return;
    finalReplay = replayOfRound(round);
    queue('gameOver', { winner: round.winner, replay: finalReplay });
  }

  return {
    games: Object.freeze(games),
    start() {
      if (round.status === 'ready') queue('start', { seed: round.seats[0].play.setup.seed });
      startRound(round);
      deliver();
      rethrow();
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
      rethrow();
    },
    getState() {
      const { status, ticks, winner } = round;
      return (snapshot = Object.freeze(reuse(snapshot, { status, ticks, winner })));
    },
    on: (event, listener) => own.on(checkEvent(event, 'event'), listener as () => void),
    getReplay: () => finalReplay ?? replayOfRound(round),
  };
}
