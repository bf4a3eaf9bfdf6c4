// Runs the matches of one room. It alone decides attacks and results, and trusts nothing that a client sends.
import { LONGEST_STEP } from '../../engine/match/online.js';
import { resolveMatchOptions } from '../../engine/match/round.js';
import { checkWins, createSeries, withAttack, withRound } from '../../engine/match/series.js';
import type { MatchOptions } from '../../engine/match/types.js';
import {
  RECONNECT_TIMEOUT_MS,
  TICK_MS,
  type RejectReason,
  type Stage,
  type RoomSnapshot,
  type OnlineMatchResult,
} from '../protocol.js';
import {
  roundResultOf,
  createServerRound,
  hasNoPresses,
  applyBatch,
  moveClock,
  type ServerRound,
} from './server-round.js';
import {
  createPlayerConnection,
  recordMessage,
  resendState,
  sendUpdate,
  type PlayerConnection,
  type Peer,
} from './player-connection.js';
import { parseClientMessage } from './parse-message.js';
import { cleanName } from './names.js';

/** What a referee needs of its room. */
export interface RefereeOptions extends Pick<MatchOptions, 'rules' | 'startLevel'> {
  wins: number;
  /** A monotonic time in milliseconds. */
  now: () => number;
  newSeed: () => number | string;
  onMatchOver: (result: OnlineMatchResult, names: readonly string[], peers: readonly Peer[]) => void;
  /** A player has left a match that had begun, so the room takes nobody else. */
  onClose: () => void;
}

/** The server's match logic, with no transport. It ignores a peer that has no seat. */
export interface Referee {
  /** Gives a peer a seat. Returns false if none is available. */
  join: (peer: Peer) => boolean;
  receive: (peer: Peer, data: unknown) => void;
  /** A peer is back on a new socket. */
  reconnect: (peer: Peer) => void;
  /** A peer has left for good. */
  leave: (peer: Peer) => void;
  /** Advances the match and sends updates. Call it every `SEND_INTERVAL_MS`. */
  step: () => void;
}

/** How long the opponent's name, or a round's result, is shown before the countdown. */
const PAUSE_MS = 2000;
const COUNTDOWN_TICKS = 180;
/** A client that has sent nothing for this long is shown as disconnected, and no round starts until it is back. */
const SILENT_MS = 1500;
/** Until a match begins, a seat is not kept for long: somebody else may be waiting for it. */
const LOBBY_TIMEOUT_MS = 5000;
/** How long a room stays open for a rematch. */
const REMATCH_TIMEOUT_MS = 300_000;

/** A referee with two free seats. Throws a `TetrominoError` that names a bad option. */
export function createReferee(options: RefereeOptions): Referee {
  const { rules, startLevel, now } = options;
  const wins = checkWins(options.wins);
  resolveMatchOptions({ rules, startLevel });

  const players: (PlayerConnection | undefined)[] = [undefined, undefined];
  let lastNow = now();
  /** The room's own time. It skips stalls of the server process, so that they do not count as the players' lag. */
  let time = 0;
  let stage: Stage = 'waiting';
  let stageStartedAt = 0;
  let match = 1;
  let names: readonly string[] = ['', ''];
  let series = createSeries(2, wins);
  let roundWinner: number | null = null;
  let result: OnlineMatchResult | null = null;
  let round: ServerRound | undefined;

  const seatOf = (peer: Peer): number => players.findIndex((player) => player?.peer === peer);

  function presenceOf(player: PlayerConnection | undefined): RoomSnapshot['opponent'] {
    if (!player) return 'gone';
    if (time - player.lastMessageAt > SILENT_MS) return 'silent';
    return player.visible || stage === 'over' ? 'here' : 'hidden';
  }

  function sendToSeat(seat: number): void {
    const [player, other] = [players[seat], players[1 - seat]];
    const opponent = presenceOf(other);
    const rematchOffered = other?.rematchAfter === match;
    const snapshot = {
      seat,
      stage,
      match,
      names,
      wins,
      tallies: series.tallies,
      roundWinner,
      result,
      opponent,
      rematchOffered,
    };
    if (player) sendUpdate(player, snapshot, round, time);
  }

  function setStage(next: Stage): void {
    stage = next;
    stageStartedAt = time;
    for (const player of players) if (player) player.hiddenFor = 0;
  }

  function updateLobby(): void {
    names = players.map((player) => cleanName(player?.peer.name));
    setStage(players.every(Boolean) ? 'found' : 'waiting');
  }

  /** Makes these seats' clients replace their games with the server's. */
  function resync(seats: readonly number[]): void {
    for (const [seat, player] of players.entries()) if (player && seats.includes(seat)) player.syncId++;
  }

  function beginRound(): void {
    const setups = resolveMatchOptions({ rules, startLevel, seed: options.newSeed() });
    round = createServerRound(
      setups,
      -COUNTDOWN_TICKS,
      (from, rows) => (series = withAttack(series, from, rows)),
    );
    resync([0, 1]);
    setStage('round');
  }

  function endMatch(winner: number, forfeited: number | null): void {
    result = { winner, forfeited, replays: series.replays };
    setStage('over');
    options.onMatchOver(
      result,
      names,
      players.flatMap((player) => player?.peer ?? []),
    );
  }

  /** Ends the round if it is decided, and with it the match if that is. A forfeit decides both. */
  function settleRound(forfeited: number | null): void {
    const ending = round && stage === 'round' && roundResultOf(round, forfeited);
    if (round && ending) {
      roundWinner = ending.winner;
      series = withRound(series, round.seats, ending);
      resync([0, 1]);
      setStage('between');
    }
    if (stage !== 'between') return;
    if (forfeited !== null) endMatch(1 - forfeited, forfeited);
    else if (series.winner !== null) endMatch(series.winner, null);
  }

  function removePlayer(seat: number, reason?: RejectReason): void {
    const player = players[seat];
    if (!player) return;
    settleRound(seat);
    players[seat] = undefined;
    if (round) options.onClose();
    else updateLobby();
    if (reason) player.peer.kick(reason);
  }

  function advanceTime(): void {
    const before = lastNow;
    lastNow = now();
    const elapsed = Math.min(lastNow - before, (LONGEST_STEP - 1) * TICK_MS);
    time += elapsed;
    for (const player of players) if (player && !player.visible) player.hiddenFor += elapsed;
    if (!round || stage !== 'round') return;
    resync(moveClock(round, Math.floor((time - stageStartedAt) / TICK_MS) - COUNTDOWN_TICKS));
    settleRound(null);
  }

  /** Why a player has timed out, or undefined if they have not. */
  function timeoutReasonOf({ lastMessageAt, hiddenFor }: PlayerConnection): RejectReason | undefined {
    if (!round && time - lastMessageAt >= LOBBY_TIMEOUT_MS) return 'gone';
    const isBlockingRound = (stage === 'found' || stage === 'between') && hiddenFor >= RECONNECT_TIMEOUT_MS;
    const isRematchExpired = stage === 'over' && time - stageStartedAt >= REMATCH_TIMEOUT_MS;
    return time - lastMessageAt >= RECONNECT_TIMEOUT_MS || isBlockingRound || isRematchExpired
      ? 'absent'
      : undefined;
  }

  /** Ends the match with no result. Two idle players get the same pieces, and would draw for ever. */
  function abandonMatch(): void {
    setStage('over');
    removePlayer(0, 'absent');
    removePlayer(1, 'absent');
  }

  function advanceStage(): void {
    if (round && stage === 'between' && roundWinner === null && hasNoPresses(round)) return abandonMatch();
    if (stage === 'over' && players.every((player) => player?.rematchAfter === match)) {
      match++;
      series = createSeries(2, wins);
      result = null;
      setStage('found');
    }
    const isDue = (stage === 'found' || stage === 'between') && time - stageStartedAt >= PAUSE_MS;
    if (isDue && players.every((player) => presenceOf(player) === 'here')) beginRound();
  }

  return {
    join(peer) {
      const seat = players.indexOf(undefined);
      if (seat < 0 || round) return false;
      advanceTime();
      players[seat] = createPlayerConnection(peer, time);
      updateLobby();
      return true;
    },
    receive(peer, data) {
      const seat = seatOf(peer);
      const player = players[seat];
      if (!player) return;
      advanceTime();
      const message = parseClientMessage(data);
      if (!message || !recordMessage(player, message, time)) return removePlayer(seat, 'expelled');
      if (!round || stage !== 'round' || message.syncId !== player.syncId) return;

      const before = series;
      const violation = applyBatch(round, seat, message);
      if (violation === 'malformed') return removePlayer(seat, 'expelled');
      settleRound(violation ? seat : null);
      // Send garbage now, without waiting for the next step.
      if (series !== before) sendToSeat(1 - seat);
    },
    reconnect(peer) {
      const player = players[seatOf(peer)];
      if (player) resendState(player, time);
    },
    leave: (peer) => removePlayer(seatOf(peer)),
    step() {
      advanceTime();
      players.forEach((player, seat) => {
        const reason = player && timeoutReasonOf(player);
        if (reason) removePlayer(seat, reason);
      });
      advanceStage();
      sendToSeat(0);
      sendToSeat(1);
    },
  };
}
