// The messages between a client and the server. Each one repeats everything that the other side has not acknowledged,
// so a lost message does no harm and a reconnection needs no handshake.
import type { Tally } from '../engine/match/series.js';
import type { Batch } from './input-log.js';

/** Raise it with any change to these messages, or to how `versus` plays. */
export const PROTOCOL = 2;

/** How often each side sends. */
export const SEND_INTERVAL_MS = 100;
/** How long a match waits for a missing player. */
export const RECONNECT_TIMEOUT_MS = 30_000;
/** How long a room stays open after a match: for a rematch, and for a player who was cut off to fetch the result. */
export const RESULT_TIMEOUT_MS = 300_000;
/** The length of a tick of `guideline`. */
export const TICK_MS = 1000 / 60;
/** No person locks more than `MAX_LOCKS` pieces within `LOCK_WINDOW` ticks. A client that does forfeits. */
export const MAX_LOCKS = 15;
export const LOCK_WINDOW = 60;

/** The most inputs that a seat's log may hold at a tick. It is several times what the fastest players make. */
export const maxInputsAt = (tick: number): number => 1000 + 3 * tick;

/** The name of the room's type, and that of every message. */
export const ROOM_NAME = 'versus';
export const MESSAGE_NAME = 'm';

/** The socket's close code for each reason to reject or remove a player. A refused join has the reason as its message. */
export const CLOSE_CODES = {
  full: 4101,
  outdated: 4102,
  refused: 4103,
  absent: 4104,
  expelled: 4105,
  /** The seat was freed before a match began, and the player may take another. */
  gone: 4106,
  busy: 4107,
  /** The same account has taken the seat in another tab. */
  replaced: 4108,
  /** Nobody asked for a rematch in time. */
  closed: 4109,
  longCode: 4110,
} as const;

/** The code of a refused join whose message is a Colyseus seat reservation, in the room where the account is playing. */
export const MOVED_CODE = 4100;

/** Why the server rejects or removes a player. */
export type RejectReason = keyof typeof CLOSE_CODES;

/** What a client sends to join. */
export interface JoinRequest {
  readonly protocol: number;
  /** The room's code as the page has it, or `''` for the next free opponent. */
  readonly room: string;
  /** The same code in the form in which Colyseus compares it. */
  readonly code: string;
  readonly name?: string | undefined;
  readonly token?: string | undefined;
}

/** What a client sends: its unacknowledged inputs, and acknowledgements of what the server has sent. */
export interface ClientMessage extends Batch {
  /** The `revision` of its newest snapshot and the `syncId` of its newest boards, or 0 before the first. */
  readonly revision: number;
  readonly syncId: number;
  /** How many of the opponent's inputs it has received. */
  readonly received: number;
  readonly visible: boolean;
  /** The number of the match after which the player wants a rematch, or 0. */
  readonly rematchAfter: number;
  /** The number of the match that the player gives up, or 0. */
  readonly resigned: number;
}

/** How an online match has ended. */
export interface OnlineMatchResult {
  /** A seat's index. */
  readonly winner: number;
  /** The seat that gave up, left, fell silent or broke a rule; null if the match was played out. */
  readonly forfeited: number | null;
  /** One for each round, for `verifyMatch`. */
  readonly replays: readonly string[];
}

/** Why a match has ended with no winner: nobody was playing it, or its server stopped. */
export type AbandonReason = 'away' | 'shutdown';

/** The phase of a room's match. */
export type Stage = 'waiting' | 'found' | 'round' | 'between' | 'over' | 'abandoned';

/** The room's slow-changing state, as one seat sees it. Lists are in seat order. */
export interface RoomSnapshot {
  /** Goes up with each change, so that a client can say which snapshot it has. */
  readonly revision: number;
  readonly seat: number;
  readonly stage: Stage;
  /** Counts the room's matches, from 1. */
  readonly match: number;
  /** The match's round that is being played or has just ended, from 1. */
  readonly round: number;
  readonly names: readonly string[];
  readonly wins: number;
  readonly tallies: readonly Tally[];
  readonly roundWinner: number | null;
  readonly result: OnlineMatchResult | null;
  readonly abandonReason: AbandonReason | null;
  readonly opponent: 'here' | 'hidden' | 'silent' | 'gone';
  readonly rematchOffered: boolean;
}

/** Both games as the server has them. They replace the client's copies. */
export interface Boards {
  readonly replays: readonly string[];
  /** How many inputs each replay holds. */
  readonly counts: readonly number[];
  readonly isFinal: boolean;
}

/** A packet of garbage on its way. Those to one seat are numbered from 0. */
export type Packet = readonly [id: number, rows: number, hole: number];

/** Sent throughout a round: the server's clock, the opponent's inputs and incoming garbage. */
export interface RoundUpdate {
  readonly batch: Batch;
  /** In ticks, and below 0 during the countdown. */
  readonly clock: number;
  /** How many of the client's inputs the server has accepted. */
  readonly accepted: number;
  /** The garbage that the client has not applied yet. */
  readonly packets: readonly Packet[];
}

/** What the server sends. */
export interface ServerMessage {
  /**
   * Goes up whenever the client must replace its games with `boards`. That happens when a round starts or ends, and
   * when the client has used up its lag allowance.
   */
  readonly syncId: number;
  snapshot?: RoomSnapshot;
  boards?: Boards;
  round?: RoundUpdate;
}
