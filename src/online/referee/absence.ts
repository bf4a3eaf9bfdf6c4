// Who is away, and what that costs them. Every time is the room's own.
import {
  RECONNECT_TIMEOUT_MS,
  RESULT_TIMEOUT_MS,
  type RejectReason,
  type RoomSnapshot,
  type Stage,
} from '../protocol.js';
import { SILENT_MS, type PlayerConnection } from './player-connection.js';

/** What the rules of absence need to know of a room. */
export interface RoomMoment {
  readonly time: number;
  readonly stage: Stage;
  readonly stageStartedAt: number;
  /** Whether a round has ever begun in it. */
  readonly hasBegun: boolean;
  readonly hasCode: boolean;
}

/** Before a match, a silent seat is not kept for long, as somebody may be waiting for it. */
export const LOBBY_TIMEOUT_MS = 5000;
/** Someone who waits for a friend leaves the tab to send the link, and a phone then puts the page to sleep. */
const FRIEND_TIMEOUT_MS = 300_000;
/** After an outage that hit both, the first to return must wait this long for the other before they can win. */
const RETURN_GRACE_MS = 5000;

/** How long a player has sent nothing. */
export const silenceOf = ({ lastMessageAt }: PlayerConnection, time: number): number => time - lastMessageAt;

/** A player as their opponent is told of them. */
export function presenceOf(
  player: PlayerConnection | undefined,
  { time, stage }: RoomMoment,
): RoomSnapshot['opponent'] {
  if (!player || (stage === 'over' && silenceOf(player, time) >= RECONNECT_TIMEOUT_MS)) return 'gone';
  if (silenceOf(player, time) > SILENT_MS) return 'silent';
  return player.visible || stage === 'over' ? 'here' : 'hidden';
}

/** A round runs on in a hidden tab, but the next one does not start. */
const isOverdue = (player: PlayerConnection, { time, stage }: RoomMoment): boolean =>
  silenceOf(player, time) >= RECONNECT_TIMEOUT_MS ||
  (stage !== 'round' && !player.visible && player.hiddenFor >= RECONNECT_TIMEOUT_MS);

/** In a running match, the seat that has been away for too long, `'both'`, or undefined. */
export function absenteeOf(
  players: readonly PlayerConnection[],
  room: RoomMoment,
): number | 'both' | undefined {
  if (players.every(({ lastSeenAt }) => room.time - lastSeenAt >= RECONNECT_TIMEOUT_MS)) return 'both';
  const canWin = (player: PlayerConnection): boolean =>
    presenceOf(player, room) === 'here' && room.time - player.seenSince >= RETURN_GRACE_MS;
  return [0, 1].find((seat) => isOverdue(players[seat], room) && canWin(players[1 - seat]));
}

/** While no match is running, why a player loses their seat, if they do. */
export function timeoutReasonOf(player: PlayerConnection, room: RoomMoment): RejectReason | undefined {
  const { time, stage } = room;
  if (stage === 'over' || stage === 'abandoned')
    return time - room.stageStartedAt >= RESULT_TIMEOUT_MS ? 'closed' : undefined;
  const awaitsFriend = stage === 'waiting' && room.hasCode && player.hasSpoken;
  if (!room.hasBegun && silenceOf(player, time) >= (awaitsFriend ? FRIEND_TIMEOUT_MS : LOBBY_TIMEOUT_MS))
    return 'gone';
  return stage === 'found' && isOverdue(player, room) ? 'absent' : undefined;
}
