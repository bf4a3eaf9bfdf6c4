// What a page and the server tell each other. Each message has all that the other side has not
// acknowledged, so a lost one does no harm, and a new connection needs no steps of its own.
import type { Tally } from '../engine/match/series.js';
import type { Batch } from './log.js';

/** Raise it with any change to these messages, or to how `versus` plays. */
export const PROTOCOL = 1;

/** How often each side sends. */
export const SEND_MS = 100;
/** For how long a match waits for a player. */
export const PATIENCE_MS = 30_000;
/** The length of a tick of `guideline`. */
export const TICK_MS = 1000 / 60;
/** More locks than this in so many ticks are no person's. */
export const MOST_LOCKS = 15;
export const LOCK_WINDOW = 60;

/** The most inputs that a seat's log may have by a tick. It is several times what the quickest hands make. */
export const mostInputsBy = (tick: number): number => 1000 + 3 * tick;

/** The name of the room's type, and that of every message. */
export const ROOM_NAME = 'versus';
export const MESSAGE_NAME = 'm';

/** Why the server turns a player away, and the code with which it closes their socket. After `gone`, they may come anew. */
export const REFUSALS = {
  full: 4101,
  outdated: 4102,
  refused: 4103,
  absent: 4104,
  expelled: 4105,
  gone: 4106,
} as const;

/** One of those reasons. */
export type Refusal = keyof typeof REFUSALS;

/** What a page sends to join. */
export interface JoinRequest {
  readonly protocol: number;
  /** The room's code, or `''` for the next free opponent. */
  readonly code: string;
  readonly name?: string | undefined;
  readonly token?: string | undefined;
}

/** What a page sends: its own inputs, and what it has of the server's. */
export interface Report extends Batch {
  /** The numbers of the newest `Table` and `Boards` that it has, or 0. */
  readonly edition: number;
  readonly epoch: number;
  /** How many of the opponent's inputs it has. */
  readonly seen: number;
  readonly visible: boolean;
  /** The number of the match after which it wants another, or 0. */
  readonly again: number;
}

/** How an online match has ended. */
export interface Verdict {
  /** A seat's index. */
  readonly winner: number;
  /** The seat that left, fell silent or broke a rule; null if the match was played out. */
  readonly forfeited: number | null;
  /** One for each round, for `verifyMatch`. */
  readonly replays: readonly string[];
}

/** Where a room's match stands. */
export type Stage = 'waiting' | 'found' | 'round' | 'between' | 'over';

/** All of a match that changes seldom, as one seat sees it. Lists are in the order of the seats. */
export interface Table {
  readonly edition: number;
  readonly seat: number;
  readonly stage: Stage;
  /** Counts the room's matches, from 1. */
  readonly match: number;
  readonly names: readonly string[];
  readonly wins: number;
  readonly tallies: readonly Tally[];
  readonly roundWinner: number | null;
  readonly verdict: Verdict | null;
  readonly opponent: 'here' | 'hidden' | 'silent' | 'gone';
  readonly rematchOffered: boolean;
}

/** Both games as the server has them. They replace the page's own. */
export interface Boards {
  readonly replays: readonly string[];
  /** How many inputs each of them holds. */
  readonly counts: readonly number[];
  readonly isFinal: boolean;
}

/** A packet of garbage on its way. Those to one seat are numbered from 0. */
export type Packet = readonly [id: number, rows: number, hole: number];

/** The server's clock in a round, with the opponent's inputs. */
export interface Pulse {
  readonly batch: Batch;
  /** In ticks, and below 0 during the countdown. */
  readonly clock: number;
  /** How many of the page's own inputs the server has accepted. */
  readonly accepted: number;
  /** All that the page has not yet taken in. */
  readonly packets: readonly Packet[];
}

/** What the server sends. */
export interface Update {
  /** It rises whenever the page must start over from `boards`: for a round, its end, or lag past the allowance. */
  readonly epoch: number;
  table?: Table;
  boards?: Boards;
  pulse?: Pulse;
}
