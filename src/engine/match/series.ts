// First to N: the rounds of a match, counted. A match at one screen and the online referee both keep one.
import { integer } from '../check.js';
import type { GameData } from '../core/game-data.js';

/** What one seat has done in a match so far. */
export interface Tally {
  readonly wins: number;
  /** The rows that it has sent. */
  readonly attack: number;
  /** These two are counted at the end of each round. */
  readonly pieces: number;
  readonly ticks: number;
}

/** The rounds so far. */
export interface Series {
  /** The rounds that win the match. */
  readonly wins: number;
  readonly tallies: readonly Tally[];
  readonly replays: readonly string[];
  /** The seat that has won enough rounds, or null. */
  readonly winner: number | null;
}

/** Checks how many rounds win a match. */
export const checkWins = (wins: unknown): number => integer(1, 99)(wins, 'wins');

/** The tally of a seat that has not played. */
export const BLANK_TALLY: Tally = { wins: 0, attack: 0, pieces: 0, ticks: 0 };

/** A series with no round played. */
export const createSeries = (seats: number, wins: number): Series => ({
  wins,
  tallies: Array<Tally>(seats).fill(BLANK_TALLY),
  replays: [],
  winner: null,
});

/** The series after a seat has sent rows. */
export const withAttack = (series: Series, from: number, rows: number): Series => ({
  ...series,
  tallies: series.tallies.map((tally, seat) =>
    seat === from ? { ...tally, attack: tally.attack + rows } : tally,
  ),
});

/** The series after a round has ended. A draw has no winner, and counts for nobody. */
export function withRound(
  series: Series,
  seats: readonly { readonly game: GameData }[],
  { winner, replay }: { winner: number | null; replay: string },
): Series {
  const tallies = series.tallies.map(({ wins, attack, pieces, ticks }, seat) => ({
    wins: wins + (seat === winner ? 1 : 0),
    attack,
    pieces: pieces + seats[seat].game.stats.pieces,
    ticks: ticks + seats[seat].game.ticks,
  }));
  const isDecided = winner !== null && tallies[winner].wins >= series.wins;
  return { ...series, tallies, replays: [...series.replays, replay], winner: isDecided ? winner : null };
}
