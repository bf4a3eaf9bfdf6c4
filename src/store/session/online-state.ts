import { reuse, sameJson } from '../../engine/equal.js';
import { BLANK_TALLY } from '../../engine/match/series.js';
import type { Status } from '../../engine/types.js';
import type { ClientView } from '../../online/client/client.js';
import type { Trouble } from '../../online/client/connection.js';
import type { Table, Verdict } from '../../online/protocol.js';
import type { MatchStatus } from './local-match-session.js';

/** What covers the boards, if anything does. */
export type OnlineScreen =
  'idle' | 'joining' | 'waiting' | 'found' | 'between' | 'over' | 'deserted' | Trouble;

/** What only an online match has. */
export interface OnlineDetails extends Pick<ClientView, 'isCutOff' | 'wantsRematch'> {
  /** Undefined while a round counts down or is played. */
  readonly screen: OnlineScreen | undefined;
  /** The code of the room, or `''`. */
  readonly code: string;
  readonly opponent: Table['opponent'];
  readonly rematchOffered: boolean;
  readonly forfeited: number | null;
  /** The result in the server's order of the seats, in which the player's is `match.firstSeat`. */
  readonly verdict: Verdict | undefined;
  /** The player is being asked whether to give up. */
  readonly isConfirmingQuit: boolean;
}

/** Where an online match stands. Seat 0 is the player's own, whichever the server gave them. */
export interface OnlineStatus extends MatchStatus {
  readonly online: OnlineDetails;
}

function screenOf({ standing, table }: ClientView): OnlineScreen | undefined {
  // A result outlasts its connection.
  if (table?.stage === 'over') return 'over';
  if (standing === 'joining' && table) return 'waiting';
  if (standing === 'idle' && table) return 'deserted';
  if (standing !== 'open' && standing !== 'returning') return standing;
  if (!table) return 'joining';
  return table.stage === 'round' ? undefined : table.stage;
}

function statusOf(screen: OnlineScreen | undefined, countdown: number | null): Status {
  if (!screen) return countdown ? 'ready' : 'playing';
  return screen === 'over' ? 'over' : screen === 'between' ? 'paused' : 'ready';
}

/** The session's status, from what the client knows. Its parts keep their identity from `before` while they stay the same. */
export function readOnlineStatus(
  client: ClientView,
  { code, isConfirmingQuit }: Pick<OnlineDetails, 'code' | 'isConfirmingQuit'>,
  before?: OnlineStatus,
): OnlineStatus {
  const { table, countdown, isCutOff, wantsRematch, standing, handling } = client;
  const ownSeat = table?.seat ?? 0;
  const order = [ownSeat, 1 - ownSeat];
  const seatHere = (seat: number | null | undefined): number | null =>
    typeof seat === 'number' ? order.indexOf(seat) : null;
  const screen = screenOf(client);
  const players = [{ name: table?.names[ownSeat] }, { name: table?.names[1 - ownSeat], isRemote: true }];
  const tallies = order.map((seat) => table?.tallies[seat] ?? BLANK_TALLY);
  const verdict = table?.verdict ? (before?.online.verdict ?? table.verdict) : undefined;

  return {
    status: statusOf(screen, countdown),
    countdown,
    pausedBy: null,
    handling,
    players: before && sameJson(before.players, players) ? before.players : players,
    match: reuse(before?.match, {
      wins: table?.wins ?? 2,
      tallies: reuse(before?.match.tallies, tallies),
      roundWinner: screen === 'between' || screen === 'over' ? seatHere(table?.roundWinner) : undefined,
      result: verdict
        ? (before?.match.result ?? { winner: order.indexOf(verdict.winner), replays: verdict.replays })
        : null,
      firstSeat: ownSeat,
    }),
    online: reuse(before?.online, {
      screen,
      code,
      opponent: (standing === 'open' || standing === 'returning') && table ? table.opponent : 'gone',
      rematchOffered: !!table?.rematchOffered,
      forfeited: seatHere(verdict?.forfeited),
      verdict,
      isCutOff,
      wantsRematch,
      isConfirmingQuit,
    }),
  };
}
