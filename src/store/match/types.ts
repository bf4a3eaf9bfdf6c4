import type { Tally } from '../../engine/match/tally.js';
import type { MatchEvents, MatchOptions } from '../../engine/match/types.js';
import type { Status } from '../../engine/types.js';
import type { Stop } from '../../input/dom.js';
import type { Timekeeper } from '../timekeeper.js';
import type { GameStore, Source } from '../types.js';
import type { PlayerOptions, Seated } from './players.js';

/** What defines a match of several rounds. */
export interface MatchConfig extends Omit<MatchOptions, 'players'> {
  readonly players: readonly PlayerOptions[];
  readonly wins: number;
  readonly countdown: number;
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
  readonly config: { readonly players: readonly Seated[]; readonly wins: number };
  readonly tallies: readonly Tally[];
  /** While a finished round stands on the boards, the seat that won it, or null for a draw. */
  readonly roundWinner: number | null | undefined;
  readonly result: MatchResult | null;
  /** The seat of the result's replays that is shown as the first, where that is not 0. */
  readonly firstSeat?: number;
}

/** The events of a match store. Here `gameOver` ends one round. */
export type MatchListener = <Name extends 'attack' | 'gameOver'>(
  event: Name,
  listener: (payload: MatchEvents[Name]) => void,
) => Stop;

/** What the parts and the input devices need of a match, wherever it is refereed. */
export interface MatchSource<View extends MatchView = MatchView> extends Source<View> {
  /** A game store for each seat that there can be. The first keeps the settings. */
  readonly seats: readonly GameStore[];
  on: MatchListener;
}

/** Rounds played one after another on one clock. */
export interface MatchStore extends MatchSource {
  readonly timekeeper: Timekeeper;
  /** Applies at once while the match is ready, and otherwise to the next one. */
  configure: (config: MatchConfig) => void;
  /** Starts, resumes or plays again, after the countdown. */
  play: () => void;
  reset: () => void;
}
