// What the referee knows about one client, and what it has sent to that client.
import { reuse } from '../../engine/equal.js';
import {
  RECONNECT_TIMEOUT_MS,
  SEND_INTERVAL_MS,
  type RejectReason,
  type ClientMessage,
  type RoomSnapshot,
  type ServerMessage,
} from '../protocol.js';
import { boardsOf, roundUpdateOf, type ServerRound } from './server-round.js';

/** A client as the transport presents it to the referee. The transport is Colyseus or the simulated network. */
export interface Peer {
  readonly name: unknown;
  /** The account, if the host has named one. */
  readonly id?: string | undefined;
  send: (message: ServerMessage) => void;
  /** Disconnects the client, after the referee has freed its seat. */
  kick: (reason: RejectReason) => void;
}

/** The server's state for one seated client. */
export interface PlayerConnection {
  /** Changes when another tab takes the seat over. */
  peer: Peer;
  hasSpoken: boolean;
  lastMessageAt: number;
  /** When the latest run of messages from a visible tab began, and when it ended. */
  seenSince: number;
  lastSeenAt: number;
  /** A token bucket for rate limiting: how many more messages the client may send at once. */
  messageBudget: number;
  visible: boolean;
  /** The total time for which its tab has been hidden in the current stage. */
  hiddenFor: number;
  rematchAfter: number;
  received: number;
  syncId: number;
  revision: number;
  snapshot?: Omit<RoomSnapshot, 'revision'>;
  /** What has been sent, whether or not it arrived. */
  lastSent: { syncId: number; revision: number; at: number };
}

/** A client that has sent nothing for this long is shown as disconnected, and no round starts until it is back. */
export const SILENT_MS = 1500;

/** The allowed rate. It has 20% to spare, as a client's clock may run fast. */
const MESSAGES_PER_MS = 1.2 / SEND_INTERVAL_MS;
const MAX_MESSAGE_BUDGET = RECONNECT_TIMEOUT_MS * MESSAGES_PER_MS;
/** Boards can be large, so they are resent no more often than this. */
const RESEND_MS = 1000;

/** The state of a client that has just joined. */
export const createPlayerConnection = (peer: Peer, time: number): PlayerConnection => ({
  peer,
  hasSpoken: false,
  lastMessageAt: time,
  seenSince: time,
  lastSeenAt: time,
  messageBudget: MAX_MESSAGE_BUDGET,
  visible: false,
  hiddenFor: 0,
  rematchAfter: 0,
  received: 0,
  syncId: 0,
  revision: 0,
  lastSent: { syncId: 0, revision: 0, at: time },
});

/** Makes the next update include the snapshot and the boards again. */
export function resendState(player: PlayerConnection, time: number): void {
  player.lastSent = { syncId: 0, revision: 0, at: time };
}

/** Records a client's message. Returns false if the client is over the rate limit. */
export function recordMessage(player: PlayerConnection, message: ClientMessage, time: number): boolean {
  player.messageBudget =
    Math.min(player.messageBudget + (time - player.lastMessageAt) * MESSAGES_PER_MS, MAX_MESSAGE_BUDGET) - 1;
  player.hasSpoken = true;
  player.lastMessageAt = time;
  if (message.visible) {
    if (time - player.lastSeenAt > SILENT_MS) player.seenSince = time;
    player.lastSeenAt = time;
  }
  player.visible = message.visible;
  player.rematchAfter = Math.max(player.rematchAfter, message.rematchAfter);
  if (message.syncId === player.syncId) player.received = message.received;
  const isBehind = message.syncId !== player.syncId || message.revision !== player.revision;
  if (isBehind && time - player.lastSent.at >= RESEND_MS) resendState(player, time);
  return player.messageBudget >= 0;
}

/** Sends a client whatever it does not have yet. */
export function sendUpdate(
  player: PlayerConnection,
  snapshot: Omit<RoomSnapshot, 'revision'>,
  round: ServerRound | undefined,
  time: number,
): void {
  if (reuse(player.snapshot, snapshot) === snapshot) {
    player.snapshot = snapshot;
    player.revision++;
  }
  const { syncId, revision, lastSent } = player;
  const { seat, stage } = snapshot;
  const message: ServerMessage = { syncId };
  if (revision !== lastSent.revision) message.snapshot = { ...snapshot, revision };
  if (round && syncId !== lastSent.syncId) {
    message.boards = boardsOf(round, stage !== 'round');
    player.received = message.boards.counts[1 - seat];
  }
  if (round && stage === 'round') message.round = roundUpdateOf(round, seat, player.received);
  if (message.snapshot || message.boards) player.lastSent = { syncId, revision, at: time };
  player.peer.send(message);
}
