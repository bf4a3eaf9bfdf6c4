import type { Play } from '../core/play.js';

/** What one seat has done in a match so far. */
export interface Tally {
  readonly wins: number;
  /** The rows that it has sent. */
  readonly attack: number;
  /** These two are counted at the end of each round. */
  readonly pieces: number;
  readonly ticks: number;
}

/** The tally of a seat that has not played. */
export const BLANK_TALLY: Tally = { wins: 0, attack: 0, pieces: 0, ticks: 0 };

/** The tallies after a seat has sent rows. */
export const withAttack = (tallies: readonly Tally[], from: number, rows: number): Tally[] =>
  tallies.map((tally, seat) => (seat === from ? { ...tally, attack: tally.attack + rows } : tally));

/** The tallies after a round has ended. */
export const withRound = (
  tallies: readonly Tally[],
  seats: readonly { readonly play: Play }[],
  winner: number | null,
): Tally[] =>
  tallies.map(({ wins, attack, pieces, ticks }, seat) => ({
    wins: wins + (seat === winner ? 1 : 0),
    attack,
    pieces: pieces + seats[seat].play.stats.pieces,
    ticks: ticks + seats[seat].play.ticks,
  }));
