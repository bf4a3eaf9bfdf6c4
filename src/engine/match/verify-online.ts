import { sameJson } from '../equal.js';
import type { Extension, Setup } from '../options/setup.js';
import { damaged } from '../replay/envelope.js';
import { createPlayback } from '../replay/playback.js';
import type { OpenedReplay } from '../replay/reader.js';
import { replayOf } from '../replay/recording.js';
import type { GarbagePacket } from '../types.js';
import { versus } from '../versus/extension.js';
import { advanceSeat, unfaithful } from './faults.js';
import {
  FREE_LAG,
  GARBAGE_DEADLINE,
  LAG_ALLOWANCE,
  LONGEST_STEP,
  MOST_LEAD,
  onlineWinnerOf,
  type OnlineRecord,
} from './online.js';
import type { MatchRecord } from './replay.js';
import { createRound, takePackets } from './round.js';
import type { MatchState } from './types.js';

/** A packet, and the tick on which a seat sent it or took it in. */
interface Passage {
  readonly packet: GarbagePacket;
  readonly tick: number;
}

/** Whether a seat took in just what was sent to it, in order and in time, up to its last tick. */
function tookAll(sent: Passage[], sentAt: readonly number[], taken: Passage[], until: number): boolean {
  return (
    sent.length === sentAt.length &&
    taken.length <= sent.length &&
    sent.every(({ packet, tick }, index) => {
      const lag = sentAt[index] - tick;
      const receipt = taken[index] ?? { packet, tick: until };
      return (
        lag >= -MOST_LEAD &&
        lag <= FREE_LAG + LAG_ALLOWANCE + LONGEST_STEP &&
        sameJson(receipt.packet, packet) &&
        receipt.tick <= sentAt[index] + GARBAGE_DEADLINE
      );
    })
  );
}

/** Plays each seat of an online round by itself, and then holds what it took in against what the other sent. */
export function verifyOnline(
  { ticks, seats }: MatchRecord,
  { forfeited, sentAt }: OnlineRecord,
  opened: readonly OpenedReplay[],
  setups: readonly Setup[],
): MatchState {
  const sent: Passage[][] = [[], []];
  const taken: Passage[][] = [[], []];
  const watched = (seat: number): Extension => ({
    ...versus,
    afterLock(play, lock) {
      const goesOn = versus.afterLock(play, lock);
      for (const packet of takePackets(round.seats[seat])) sent[1 - seat].push({ packet, tick: play.ticks });
      return goesOn;
    },
    applyRecord(play, code, values) {
      taken[seat].push({ packet: { rows: values[0], hole: values[1] }, tick: play.ticks });
      return versus.applyRecord(play, code, values);
    },
  });
  const round = createRound(setups.map((setup, seat) => ({ ...setup, extension: watched(seat) })));
  const plays = round.seats.map(({ play }) => play);

  plays.forEach((play, seat) => {
    advanceSeat({ ...createPlayback(opened[seat]), play }, seat, ticks);
    if (replayOf(play) !== seats[seat]) unfaithful(seat);
  });
  plays.forEach(
    (play, seat) => tookAll(sent[seat], sentAt[seat], taken[seat], play.ticks) || unfaithful(seat),
  );

  const winner = onlineWinnerOf(plays, forfeited);
  if (winner === undefined || ticks !== Math.max(...plays.map((play) => play.ticks))) damaged('is malformed');
  return Object.freeze({ status: 'over', ticks, winner, online: true, forfeited });
}
