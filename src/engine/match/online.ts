// What a referee and a verifier agree on about a round between two machines. All times are in ticks.
import type { GameData } from '../core/game-data.js';

/** How far a seat may play past the server's clock. */
export const MOST_LEAD = 60;
/** A seat takes a packet in by this long after the server's tick of sending. */
export const GARBAGE_DEADLINE = 90;
/** An attack that reaches the server later than this after its lock is not sent on, so that lag never pays. */
export const ATTACK_DEADLINE = 120;
/** How far a seat may be behind the clock at no cost. */
export const FREE_LAG = 120;
/** For how long in a round it may be further behind. */
export const LAG_ALLOWANCE = 1200;
/** The most that the server's clock moves at once. Time that a stalled server loses beyond this is dropped. */
export const LONGEST_STEP = 60;

/** What the replay of an online round has beside its seats'. */
export interface OnlineRecord {
  readonly forfeited: number | null;
  /** For each seat, the server's tick on which each attack against it arrived. */
  readonly sentAt: readonly (readonly number[])[];
  /** Whether an attack missed `ATTACK_DEADLINE`, and was dropped. In format 2, every attack was sent on. */
  readonly hasDroppedAttacks: boolean;
}

/**
 * The winner of an online round, null for a draw, or undefined while it is open. Each seat has a time of its
 * own, so the survivor wins only once it has outlived the loser.
 */
export function onlineWinnerOf(
  games: readonly GameData[],
  forfeited: number | null,
): number | null | undefined {
  if (forfeited !== null) return 1 - forfeited;
  const hasLost = (seat: number): boolean =>
    !!games[seat].outcome && games[1 - seat].ticks > games[seat].ticks;
  if (hasLost(0)) return 1;
  if (hasLost(1)) return 0;
  return games.every(({ outcome }) => outcome) ? null : undefined;
}
