import { damaged } from '../replay/envelope.js';
import { MAX_TICKS } from '../replay/format.js';
import { limit } from '../replay/limits.js';
import { openReplay } from '../replay/open.js';
import { createPlayback } from '../replay/playback.js';
import { replayOf } from '../replay/recording.js';
import { assertMatches, assertWithin, type VerifyLimits, mismatch } from '../replay/verify.js';
import { versus } from '../versus/extension.js';
import { advanceSeat, unfaithful } from './faults.js';
import { splitMatch } from './replay.js';
import { createRound, resolveMatchOptions, strideRound } from './round.js';
import type { MatchOptions, MatchState } from './types.js';
import { verifyOnline } from './verify-online.js';

/**
 * Plays a match again from its seats' presses alone, so that all garbage is what the others really sent, and
 * returns its final state. It refuses a replay in which any seat played otherwise. `expected` and `limits`
 * are as for `verifyReplay`.
 */
export function verifyMatch(replay: string, expected?: MatchOptions, limits: VerifyLimits = {}): MatchState {
  const match = splitMatch(replay);
  const { ticks, seats, online } = match;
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

  const setups = resolveMatchOptions({ players: seats.length, seed, rules, startLevel });
  if (online) return verifyOnline(match, online, opened, setups);

  // The recorded garbage is passed over. The round sends its own, which must come to the same replays.
  const round = createRound(
    setups.map((setup) => ({ ...setup, extension: { ...versus, applyRecord: () => true } })),
  );
  const playbacks = opened.map((each, index) => ({ ...createPlayback(each), play: round.seats[index].play }));

  function applyPresses(): void {
    playbacks.forEach(
      (playback, index) => playback.play.outcome || advanceSeat(playback, index, round.ticks),
    );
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
