import type { MatchEvents, MatchOptions } from '../../engine/match/types.js';
import type { Status } from '../../engine/types.js';
import type { Stop } from '../../input/dom.js';
import type { Timekeeper } from '../timekeeper.js';
import type { GameStore, Source } from '../types.js';
import type { PlayerOptions } from './players.js';

/** What defines a match of several rounds. */
export interface MatchConfig extends Omit<MatchOptions, 'players'> {
  readonly players: readonly PlayerOptions[];
  readonly wins: number;
  readonly countdown: number;
}

/** What one seat has done in the match so far. */
export interface Tally {
  readonly wins: number;
  /** The rows that it has sent. */
  readonly attack: number;
  /** These two are counted at the end of each round. */
  readonly pieces: number;
  readonly ticks: number;
}

/** How a match has ended. */
export interface MatchResult {
  /** A seat's index. */
  readonly winner: number;
  /** One for each round, for `verifyMatch`. */
  readonly replays: readonly string[];
}

/** A match, as its screens show it. Between rounds it is `paused`, with a countdown unless that was called off. */
export interface MatchView {
  readonly status: Status;
  readonly countdown: number | null;
  readonly config: MatchConfig;
  readonly tallies: readonly Tally[];
  /** While a finished round stands on the boards, the seat that won it, or null for a draw. */
  readonly roundWinner: number | null | undefined;
  readonly result: MatchResult | null;
}

/** The events of a match store. Here `gameOver` ends one round. */
export type MatchListener = <Name extends 'attack' | 'gameOver'>(
  event: Name,
  listener: (payload: MatchEvents[Name]) => void,
) => Stop;

/** Rounds played one after another on one clock, with a game store for each seat. */
export interface MatchStore extends Source<MatchView> {
  /** There are always four, for the parts to show. The first keeps the settings. */
  readonly seats: readonly GameStore[];
  readonly timekeeper: Timekeeper;
  on: MatchListener;
  /** Applies at once while the match is ready, and otherwise to the next one. */
  configure: (config: MatchConfig) => void;
  /** Starts, resumes or plays again, after the countdown. */
  play: () => void;
  reset: () => void;
}
