import { reuse, sameJson } from '../../engine/equal.js';
import { BLANK_TALLY } from '../../engine/match/tally.js';
import type { Status } from '../../engine/types.js';
import type { ClientView } from '../../online/client/client.js';
import type { Trouble } from '../../online/client/connection.js';
import type { Table, Verdict } from '../../online/protocol.js';
import type { MatchView } from '../match/types.js';

/** What covers the boards, if anything does. */
export type OnlineScreen =
  'idle' | 'joining' | 'waiting' | 'found' | 'between' | 'over' | 'deserted' | Trouble;

/** An online match, as its screens show it. Seat 0 is the player's own. */
export interface OnlineView extends MatchView, Pick<ClientView, 'isCutOff' | 'wantsRematch'> {
  /** Undefined while a round counts down or is played. */
  readonly screen: OnlineScreen | undefined;
  /** The code of the room, or `''`. */
  readonly code: string;
  readonly opponent: Table['opponent'];
  readonly rematchOffered: boolean;
  readonly forfeited: number | null;
  /** The result in the server's order of the seats, in which the player's is `firstSeat`. */
  readonly verdict: Verdict | undefined;
  readonly firstSeat: number;
  /** The player is being asked whether to give up. */
  readonly isAsking: boolean;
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

/** The view of a client. Its parts keep their identity from `before` while they stay the same. */
export function viewOf(
  client: ClientView,
  own: Pick<OnlineView, 'code' | 'isAsking'>,
  before?: OnlineView,
): OnlineView {
  const { table, countdown, isCutOff, wantsRematch, standing } = client;
  const ownSeat = table?.seat ?? 0;
  const order = [ownSeat, 1 - ownSeat];
  const placeOf = (seat: number | null | undefined): number | null =>
    typeof seat === 'number' ? order.indexOf(seat) : null;
  const screen = screenOf(client);
  const names = order.map((seat) => table?.names[seat]);
  const config = {
    players: [{ name: names[0] }, { name: names[1], isRemote: true }],
    wins: table?.wins ?? 2,
  };
  const verdict = table?.verdict ? (before?.verdict ?? table.verdict) : undefined;

  return {
    ...own,
    status: statusOf(screen, countdown),
    countdown,
    config: before && sameJson(before.config, config) ? before.config : config,
    tallies: reuse(
      before?.tallies,
      order.map((seat) => table?.tallies[seat] ?? BLANK_TALLY),
    ),
    roundWinner: screen === 'between' || screen === 'over' ? placeOf(table?.roundWinner) : undefined,
    result: verdict
      ? (before?.result ?? { winner: order.indexOf(verdict.winner), replays: verdict.replays })
      : null,
    firstSeat: ownSeat,
    verdict,
    screen,
    isCutOff,
    wantsRematch,
    opponent: (standing === 'open' || standing === 'returning') && table ? table.opponent : 'gone',
    rematchOffered: !!table?.rematchOffered,
    forfeited: placeOf(verdict?.forfeited),
  };
}
