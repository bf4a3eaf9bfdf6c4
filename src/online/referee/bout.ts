// One round as the server has it: a game for each seat, each at a time of its own, fed with that seat's inputs.
import { BUTTONS } from '../../engine/buttons.js';
import { pause } from '../../engine/inputs.js';
import {
  FREE_LAG,
  GARBAGE_DEADLINE,
  LAG_ALLOWANCE,
  MOST_LEAD,
  onlineWinnerOf,
} from '../../engine/match/online.js';
import { joinMatch } from '../../engine/match/replay.js';
import { createRound, startRound, takePackets, type Seat } from '../../engine/match/round.js';
import type { Setup } from '../../engine/options/setup.js';
import { GARBAGE } from '../../engine/replay/format.js';
import { replayOf } from '../../engine/replay/recording.js';
import type { GarbagePacket } from '../../engine/types.js';
import { applyInput, batchOf, playTo, releasesOf, type Batch, type Input } from '../log.js';
import { LOCK_WINDOW, MOST_LOCKS, mostInputsBy, type Boards, type Packet, type Pulse } from '../protocol.js';

interface Lane extends Seat {
  readonly log: Input[];
  /** Every packet that has been sent to this seat, and how many of them it has taken in. */
  readonly inbox: (GarbagePacket & { readonly sentAt: number })[];
  taken: number;
  /** The tick of each lock. */
  readonly locks: number[];
  allowance: number;
}

/** All of that round's state. */
export interface Bout {
  readonly lanes: readonly Lane[];
  /** Below 0 during the countdown. */
  clock: number;
  readonly onAttack: (from: number, rows: number) => void;
}

/** What no honest page does: it cannot have come from a game at all, or it breaks a rule. */
export type Offence = 'malformed' | 'unfair';

/** A round in which nothing has happened. */
export function createBout(setups: readonly Setup[], clock: number, onAttack: Bout['onAttack']): Bout {
  const round = createRound(setups);
  startRound(round);
  const lanes = round.seats.map((seat) => ({
    ...seat,
    log: [],
    inbox: [],
    taken: 0,
    locks: [],
    allowance: LAG_ALLOWANCE,
  }));
  return { lanes, clock, onAttack };
}

const tickOf = ({ clock }: Bout): number => Math.max(clock, 0);

/** Notes a seat's newest lock, and sends what it attacked for. */
function settle(bout: Bout, seat: number): void {
  const lane = bout.lanes[seat];
  if (lane.game.stats.pieces > lane.locks.length) lane.locks.push(lane.game.ticks);
  for (const packet of takePackets(lane)) {
    bout.lanes[1 - seat].inbox.push({ ...packet, sentAt: tickOf(bout) });
    bout.onAttack(seat, packet.rows);
  }
}

function apply(bout: Bout, seat: number, input: Input): void {
  bout.lanes[seat].log.push(input);
  applyInput(bout.lanes[seat].game, input);
  settle(bout, seat);
}

function takeNextPacket(bout: Bout, seat: number): void {
  const lane = bout.lanes[seat];
  const { rows, hole } = lane.inbox[lane.taken++];
  apply(bout, seat, [lane.game.ticks, GARBAGE, rows, hole]);
}

/** Plays a seat on to a tick. Returns false if it would have to pass a packet's deadline for that. */
function reach(bout: Bout, seat: number, tick: number): boolean {
  const { game, inbox, taken } = bout.lanes[seat];
  const deadline = (inbox[taken]?.sentAt ?? Infinity) + GARBAGE_DEADLINE;
  playTo(game, Math.min(tick, deadline), () => settle(bout, seat));
  return tick <= deadline || !!game.outcome;
}

const locksTooFast = ({ locks }: Lane): boolean =>
  locks.length > MOST_LOCKS && locks[locks.length - 1] - locks[locks.length - 1 - MOST_LOCKS] < LOCK_WINDOW;

/** Plays the inputs of a seat that are new. Those before an offence stand. */
export function judge(bout: Bout, seat: number, { from, log, ticks }: Batch): Offence | undefined {
  const lane = bout.lanes[seat];
  if (from > lane.log.length) return 'malformed';
  if (ticks > tickOf(bout) + MOST_LEAD) return 'unfair';

  for (const input of log.slice(lane.log.length - from)) {
    const [at, code, id] = input;
    if (at < lane.game.ticks || at > ticks) return 'malformed';
    if (!reach(bout, seat, at)) return 'unfair';
    if (lane.game.outcome) return 'malformed';
    if (code !== GARBAGE && lane.log.length >= mostInputsBy(at)) return 'unfair';
    if (code !== GARBAGE) apply(bout, seat, input);
    else if (id === lane.taken && id < lane.inbox.length) takeNextPacket(bout, seat);
    else return 'malformed';
    if (locksTooFast(lane)) return 'unfair';
  }
  return reach(bout, seat, ticks) ? undefined : 'unfair';
}

/** Plays a seat up to the clock with no button down. */
function playOn(bout: Bout, seat: number): void {
  const lane = bout.lanes[seat];
  for (const input of releasesOf(lane.game)) apply(bout, seat, input);
  while (lane.taken < lane.inbox.length) takeNextPacket(bout, seat);
  reach(bout, seat, bout.clock);
}

/** Moves the clock, and charges for lag. Returns the seats that had no allowance left, and so were played on. */
export function moveClock(bout: Bout, clock: number): number[] {
  const before = bout.clock;
  bout.clock = clock;
  const overdrawn: number[] = [];
  bout.lanes.forEach((lane, seat) => {
    const late = clock - Math.max(before, lane.game.ticks + FREE_LAG);
    if (late <= 0 || lane.game.outcome) return;
    lane.allowance -= late;
    if (lane.allowance >= 0) return;
    playOn(bout, seat);
    overdrawn.push(seat);
  });
  return overdrawn;
}

/** The round's winner and replay, or undefined while it is open. */
export function conclude(
  { lanes }: Bout,
  forfeited: number | null,
): { winner: number | null; replay: string } | undefined {
  const games = lanes.map(({ game }) => game);
  const winner = onlineWinnerOf(games, forfeited);
  if (winner === undefined) return;
  games.forEach(pause);
  const replay = joinMatch({
    ticks: Math.max(...games.map(({ ticks }) => ticks)),
    online: { forfeited, sentAt: lanes.map(({ inbox }) => inbox.map(({ sentAt }) => sentAt)) },
    seats: games.map(replayOf),
  });
  return { winner, replay };
}

/** Whether nobody has pressed a button. */
export const isUntouched = ({ lanes }: Bout): boolean =>
  lanes.every(({ log }) => log.every(([, code]) => code >= BUTTONS.length));

/** Both games, for a page to start over from. */
export const boardsOf = ({ lanes }: Bout, isFinal: boolean): Boards => ({
  replays: lanes.map(({ game }) => replayOf(game)),
  counts: lanes.map(({ log }) => log.length),
  isFinal,
});

/** What a seat is told of the round, when it has `seen` of the other's inputs. */
export function pulseOf({ lanes, clock }: Bout, seat: number, seen: number): Pulse {
  const { log, inbox, taken } = lanes[seat];
  const other = lanes[1 - seat];
  const packets = inbox.slice(taken).map(({ rows, hole }, index): Packet => [taken + index, rows, hole]);
  return {
    batch: batchOf(seen, other.log.slice(seen), other.game.ticks),
    clock,
    accepted: log.length,
    packets,
  };
}
