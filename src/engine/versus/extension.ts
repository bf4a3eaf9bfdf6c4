import { HARD_DROP } from '../buttons.js';
import { integer, record, refuse } from '../check.js';
import type { Lock } from '../core/lock.js';
import { finish, type Play } from '../core/play.js';
import type { Extension } from '../options/setup.js';
import { GARBAGE } from '../replay/format.js';
import { recordOther } from '../replay/recording.js';
import { guidelineDriver } from '../rules/guideline-driver.js';
import type { Driver } from '../rules/rule-set.js';
import type { GarbagePacket } from '../types.js';
import { attackOf, grown, PERFECT_CLEAR_ROWS } from './attack.js';
import {
  attack,
  enqueue,
  MAX_PACKET_ROWS,
  rise,
  setWaiting,
  type VersusPlay,
  type VersusTimers,
} from './garbage.js';

/** Garbage rises only at a lock, so no piece may hover for longer than this. */
const LONGEST_PIECE_TICKS = 1800;

const guideline = guidelineDriver as Driver;

function untilRipeOrForced({ timers, ticks }: VersusPlay): number {
  const unripe = timers.waiting.find(({ ripeAt }) => ripeAt > ticks);
  return Math.min(unripe?.ripeAt ?? Infinity, timers.lastLockAt + LONGEST_PIECE_TICKS) - ticks;
}

const versusDriver: Driver<VersusTimers> = {
  createTimers: () => ({ ...guideline.createTimers(), waiting: [], lastLockAt: 0, outbox: null }),
  start: (play) => guideline.start(play),
  press: (play, bit) => guideline.press(play, bit),
  wait: (play) => Math.min(guideline.wait(play), untilRipeOrForced(play)),
  advance(play, ticks) {
    const { timers } = play;
    if (timers.waiting.some(({ ripeAt }) => ripeAt === play.ticks)) setWaiting(play, timers.waiting);
    guideline.advance(play, ticks);
    if (play.falling && play.ticks >= timers.lastLockAt + LONGEST_PIECE_TICKS)
      guideline.press(play, HARD_DROP);
  },
};

function afterLock(play: VersusPlay, { lines, spin, backToBack, combo, perfectClear }: Lock): boolean {
  play.timers.lastLockAt = play.ticks;
  if (lines > 0) {
    attack(play, grown(attackOf(lines, spin, backToBack, combo), play.ticks));
    if (perfectClear) attack(play, grown(PERFECT_CLEAR_ROWS, play.ticks));
  } else if (!rise(play)) finish(play, 'toppedOut');
  return !play.outcome;
}

/** Gives a versus game a packet. Like a press, it is recorded, and does nothing unless the game is playing. */
export function receiveGarbage(play: Play, packet: GarbagePacket): void {
  const { mode, rules } = play.setup;
  if (mode.type !== 'versus') refuse('mode', mode.type, 'versus, for a game that takes garbage');
  const given = record(packet, 'packet', ['rows', 'hole']);
  const rows = integer(1, MAX_PACKET_ROWS)(given.rows, 'packet.rows');
  const hole = integer(0, rules.width - 1)(given.hole, 'packet.hole');
  if (play.status !== 'playing') return;
  if (play.recording) recordOther(play.recording, play.ticks, GARBAGE, [rows, hole, 0]);
  enqueue(play as VersusPlay, { rows, hole });
}

/** What `versus` adds to the guideline's rules and to a replay. */
export const versus: Extension = {
  driver: versusDriver,
  afterLock: (play, lock) => afterLock(play as VersusPlay, lock),
  applyRecord(play, code, [rows, hole, spare]) {
    const isSound =
      code === GARBAGE &&
      play.status === 'playing' &&
      spare === 0 &&
      rows >= 1 &&
      rows <= MAX_PACKET_ROWS &&
      hole < play.setup.rules.width;
    if (isSound) receiveGarbage(play, { rows, hole });
    return isSound;
  },
};
