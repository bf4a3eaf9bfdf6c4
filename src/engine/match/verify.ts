import { TetrominoError } from '../error.js';
import { damaged } from '../replay/envelope.js';
import { MAX_TICKS } from '../replay/format.js';
import { limit } from '../replay/limits.js';
import { openReplay } from '../replay/open.js';
import { advanceTo, createPlayback } from '../replay/playback.js';
import { replayOf } from '../replay/recording.js';
import { assertMatches, assertWithin, type VerifyLimits } from '../replay/verify.js';
import { versus } from '../versus/extension.js';
import { splitMatch } from './replay.js';
import { createRound, resolveMatchOptions, strideRound } from './round.js';
import type { MatchOptions, MatchState } from './types.js';

function mismatch(message: string): never {
  throw new TetrominoError('replay-mismatch', message);
}

/**
 * Plays a match again from its seats' presses alone, so that all garbage is what the others really sent, and
 * returns its final state. It refuses a replay in which any seat played otherwise. `expected` and `limits`
 * are as for `verifyReplay`.
 */
export function verifyMatch(replay: string, expected?: MatchOptions, limits: VerifyLimits = {}): MatchState {
  const { ticks, seats } = splitMatch(replay);
  limit(ticks, MAX_TICKS, 'ticks');
  const opened = seats.map(openReplay);
  const { seed, rules, startLevel } = opened[0].setup;
  assertWithin({ ...opened[0], ticks }, limits);
  if (expected !== undefined) {
    const wanted = resolveMatchOptions(expected);
    if (wanted.length !== seats.length)
      mismatch(`The match had ${seats.length} players, but ${wanted.length} are expected.`);
    assertMatches(opened[0].setup, wanted[0], expected.seed === undefined);
  }
  if (rules.extends !== 'guideline') damaged('is malformed');

  // The recorded garbage is passed over. The round sends its own, which must come to the same replays.
  const setups = resolveMatchOptions({ players: seats.length, seed, rules, startLevel });
  const round = createRound(
    setups.map((setup) => ({ ...setup, extension: { ...versus, applyRecord: () => true } })),
  );
  const playbacks = opened.map((each, index) => ({ ...createPlayback(each), play: round.seats[index].play }));
  const unfaithful = (index: number): never =>
    mismatch(
      `Seat ${index} did not play this match: its options, time or garbage differ from what the others give.`,
    );

  function applyPresses(): void {
    playbacks.forEach((playback, index) => {
      try {
        if (!playback.play.outcome) advanceTo(playback, round.ticks);
      } catch (error) {
        if (error instanceof TetrominoError) unfaithful(index);
        throw error;
      }
    });
  }

  applyPresses();
  const waiting = playbacks.map(({ play }) => play.status === 'ready');
  if (waiting.includes(true) && (waiting.includes(false) || ticks > 0)) unfaithful(waiting.indexOf(true));
  if (!waiting[0]) round.status = 'playing';
  while (round.status === 'playing' && round.ticks < ticks) {
    strideRound(round, 1);
    if (round.status === 'playing') applyPresses();
  }
  playbacks.forEach(({ play }, index) => replayOf(play) === seats[index] || unfaithful(index));
  if (round.ticks !== ticks) damaged('goes on after its match has ended');
  const { status, winner } = round;
  return Object.freeze({ status: status === 'playing' ? 'paused' : status, ticks, winner });
}
