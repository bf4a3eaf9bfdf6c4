// Runs the matches of one room. It alone decides attacks and results, and trusts nothing that a client sends.
import { throwInvalid } from '../../engine/check.js';
import { LONGEST_STEP } from '../../engine/match/online.js';
import { resolveMatchOptions } from '../../engine/match/round.js';
import { checkWins, createSeries, withAttack, withRound } from '../../engine/match/series.js';
import type { MatchOptions } from '../../engine/match/types.js';
import {
  TICK_MS,
  type AbandonReason,
  type RejectReason,
  type Stage,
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
import {
  absenteeOf,
  LOBBY_TIMEOUT_MS,
  presenceOf,
  silenceOf,
  timeoutReasonOf,
  type RoomMoment,
} from './absence.js';
import { parseClientMessage } from './parse-message.js';
import { cleanName } from './names.js';

/** Who sat at a seat when a match ended, and under which name. */
export interface SeatedPeer {
  readonly name: string;
  readonly peer: Peer;
}

/** What a referee needs of its room. */
export interface RefereeOptions extends Pick<MatchOptions, 'rules' | 'startLevel'> {
  wins: number;
  /** Whether its players meet by a code. */
  hasCode: boolean;
  /** A monotonic time in milliseconds. */
  now: () => number;
  newSeed: () => number | string;
  /** The room's first round begins. */
  onBegin: () => void;
  onMatchOver: (result: OnlineMatchResult, seated: readonly SeatedPeer[]) => void;
  onMatchAbandoned: (
    reason: AbandonReason,
    replays: readonly string[],
    seated: readonly SeatedPeer[],
  ) => void;
  /** No further match can be played in the room, so its code is free for another. */
  onClose: () => void;
}

/** The server's match logic, with no transport. It ignores a peer that has no seat. */
export interface Referee {
  /** Gives a peer a free seat, or the one that its account has. Returns false if none is available. */
  join: (peer: Peer) => boolean;
  receive: (peer: Peer, data: unknown) => void;
  /** A peer is back on a new socket. */
  reconnect: (peer: Peer) => void;
  /** A peer has left for good. */
  leave: (peer: Peer) => void;
  /** Advances the match and sends updates. Call it every `SEND_INTERVAL_MS`. */
  step: () => void;
  /** Whether a round is on, or the pause between two. */
  isRunning: () => boolean;
  /** The server is about to stop. No new match starts, and nobody forfeits by being cut off. */
  drain: () => void;
  /** The room is closing. Abandons a running match, and tells its players. */
  stop: () => void;
}

/** How long the opponent's name, or a round's result, is shown before the countdown. */
const PAUSE_MS = 2000;
const COUNTDOWN_TICKS = 180;

/** A referee with two free seats. Throws a `TetrominoError` that names a bad option. */
export function createReferee(options: RefereeOptions): Referee {
  const { rules, startLevel, hasCode, now } = options;
  const wins = checkWins(options.wins);
  const { id } = resolveMatchOptions({ rules, startLevel })[0].rules;
  if (id) throwInvalid('rules', id, 'rules of data alone, as an online room runs no hooks');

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
  let abandonReason: AbandonReason | null = null;
  let round: ServerRound | undefined;
  let isDraining = false;

  const seatOf = (peer: Peer): number => players.findIndex((player) => player?.peer === peer);
  const isRunning = (): boolean => stage === 'round' || stage === 'between';
  const seated = (): PlayerConnection[] => players.filter((player) => !!player);
  const seatedPeers = (): SeatedPeer[] => seated().map(({ peer }, seat) => ({ name: names[seat], peer }));
  const moment = (): RoomMoment => ({ time, stage, stageStartedAt, hasBegun: !!round, hasCode });
  const isHere = (player: PlayerConnection | undefined): boolean => presenceOf(player, moment()) === 'here';

  function sendToSeat(seat: number): void {
    const [player, other] = [players[seat], players[1 - seat]];
    const opponent = presenceOf(other, moment());
    const rematchOffered = other?.rematchAfter === match;
    const snapshot = {
      seat,
      stage,
      match,
      names,
      round: Math.max(series.replays.length + (stage === 'between' || stage === 'over' ? 0 : 1), 1),
      wins,
      tallies: series.tallies,
      roundWinner,
      result,
      abandonReason,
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
    if (!round) options.onBegin();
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
    options.onMatchOver(result, seatedPeers());
  }

  function abandonMatch(reason: AbandonReason): void {
    abandonReason = reason;
    setStage('abandoned');
    options.onClose();
    options.onMatchAbandoned(reason, series.replays, seatedPeers());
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
    // The round stands still while nobody plays it, so that gravity cannot decide it.
    if (!players.some(isHere)) stageStartedAt += elapsed;
    resync(moveClock(round, Math.floor((time - stageStartedAt) / TICK_MS) - COUNTDOWN_TICKS));
    settleRound(null);
  }

  /** Whoever forfeits keeps their seat, so that they can come back for the result. */
  function judgeAbsence(): void {
    // A server that is stopping takes no reconnection, so it is not the player's fault that they stay away.
    if (isDraining && seated().some((player) => silenceOf(player, time) >= LOBBY_TIMEOUT_MS))
      return abandonMatch('shutdown');
    const absentee = absenteeOf(seated(), moment());
    if (absentee === 'both') abandonMatch('away');
    else if (absentee !== undefined) settleRound(absentee);
  }

  function removeTimedOut(): void {
    players.forEach((player, seat) => {
      const reason = player && timeoutReasonOf(player, moment());
      if (reason) removePlayer(seat, reason);
    });
  }

  function advanceStage(): void {
    // Two idle players get the same pieces, and would draw for ever.
    if (round && stage === 'between' && roundWinner === null && hasNoPresses(round))
      return abandonMatch('away');
    if (isDraining && !isRunning()) return;
    if (stage === 'over' && players.every((player) => player?.rematchAfter === match)) {
      match++;
      series = createSeries(2, wins);
      result = null;
      setStage('found');
    }
    const isDue = (stage === 'found' || stage === 'between') && time - stageStartedAt >= PAUSE_MS;
    if (isDue && players.every(isHere)) beginRound();
  }

  function takeOver(player: PlayerConnection, peer: Peer): void {
    const before = player.peer;
    player.peer = peer;
    player.lastMessageAt = time;
    resendState(player, time);
    before.kick('replaced');
  }

  function takeFreeSeat(peer: Peer): boolean {
    // A silent seat may be a tab that was closed, so nobody is paired with it or refused because of it.
    players.forEach(
      (player, seat) => presenceOf(player, moment()) === 'silent' && removePlayer(seat, 'gone'),
    );
    const seat = players.indexOf(undefined);
    if (seat < 0) return false;
    players[seat] = createPlayerConnection(peer, time);
    updateLobby();
    return true;
  }

  return {
    join(peer) {
      advanceTime();
      const own = seated().find((player) => peer.id !== undefined && player.peer.id === peer.id);
      if (own) takeOver(own, peer);
      return !!own || (!round && takeFreeSeat(peer));
    },
    receive(peer, data) {
      const seat = seatOf(peer);
      const player = players[seat];
      if (!player) return;
      advanceTime();
      const message = parseClientMessage(data);
      if (!message || !recordMessage(player, message, time)) return removePlayer(seat, 'expelled');
      if (message.resigned === match) settleRound(seat);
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
      if (isRunning()) judgeAbsence();
      else removeTimedOut();
      advanceStage();
      sendToSeat(0);
      sendToSeat(1);
    },
    isRunning,
    drain: () => void (isDraining = true),
    stop() {
      if (isRunning()) abandonMatch('shutdown');
      sendToSeat(0);
      sendToSeat(1);
    },
  };
}
