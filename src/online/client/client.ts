// A player's side of the protocol.
import type { GameData } from '../../engine/core/game-data.js';
import { resolveHandling } from '../../engine/options/setup.js';
import type { Button, GameOptions, Handling } from '../../engine/types.js';
import { SEND_INTERVAL_MS, TICK_MS, type RoomSnapshot, type ServerMessage } from '../protocol.js';
import { createConnection, type OpenSocket, type ConnectionStatus } from './connection.js';
import { createLocalRound, type LocalRound } from './local-round.js';

/** Everything that the UI shows besides the boards. */
export interface ClientView {
  readonly status: ConnectionStatus;
  /** Kept after the connection ends, until the next one starts. */
  readonly snapshot: RoomSnapshot | undefined;
  /** The seconds until the round starts, or null. */
  readonly countdown: number | null;
  /** The server is out of reach for now. In a round, the player's board stands still. */
  readonly isReconnecting: boolean;
  readonly wantsRematch: boolean;
  readonly handling: Handling;
}

/** What a client needs from its environment. */
export interface ClientOptions {
  openSocket: OpenSocket;
  /** A monotonic time in milliseconds. */
  now: () => number;
  isVisible: () => boolean;
  /** A number from 0 up to 1. */
  random: () => number;
  /** Called when a message or a connection event has changed something. */
  onChange: () => void;
}

/** A client. It acts only when it is called, or when a message comes. */
export interface Client {
  /** Joins the room with this code, or with `''` the next free opponent. A reconnect token is tried first. */
  join: (code: string, reconnectToken?: string) => void;
  leave: () => void;
  /** Cuts the connection, and keeps the seat for `resume`. */
  suspend: () => void;
  resume: () => void;
  /** Gives the match up, and stays for its result. */
  resign: () => void;
  askForRematch: () => void;
  setButton: (button: Button, isDown: boolean) => void;
  setHandling: (changes: GameOptions['handling']) => void;
  /** Runs the games and sends any message that is due. Returns the milliseconds until the next call is needed. */
  step: () => number;
  view: () => ClientView;
  /** The player's own game and the opponent's. They are replaced whenever the server sends its own. */
  games: () => readonly GameData[] | undefined;
  reconnectToken: () => string | undefined;
}

/**
 * Two players who join at the same moment can end up in separate rooms. So a player who waits alone rejoins, with
 * exponential backoff.
 */
const MIN_REJOIN_DELAY_MS = 4000;
const MAX_REJOIN_DELAY_MS = 30_000;

const EMPTY_BATCH = { from: 0, log: [], ticks: 0 };

/** A client that is idle. */
export function createClient({ openSocket, now, isVisible, random, onChange }: ClientOptions): Client {
  let snapshot: RoomSnapshot | undefined;
  let round: LocalRound | undefined;
  let syncId = 0;
  let rematchAfter = 0;
  let resigned = 0;
  let handling = resolveHandling({});
  let lastSentAt = -Infinity;
  let rejoinDelay = MIN_REJOIN_DELAY_MS;
  let rejoinAt = Infinity;

  const connection = createConnection({
    openSocket,
    now,
    hasMatch: () => !!round,
    onNewSeat() {
      // Keep the waiting screen up while rejoining, so that it does not flicker.
      if (snapshot?.stage !== 'waiting') snapshot = undefined;
      round = undefined;
      syncId = rematchAfter = resigned = 0;
      rejoinAt = Infinity;
    },
    onMessage,
    onChange,
  });
  const isSeated = (): boolean => ['open', 'reconnecting'].includes(connection.status());

  function onMessage(message: ServerMessage): void {
    snapshot = message.snapshot ?? snapshot;
    if (snapshot && message.boards && message.syncId !== syncId) {
      syncId = message.syncId;
      round = createLocalRound(message.boards, snapshot.seat, now());
    }
    if (message.round && message.syncId === syncId) round?.receive(message.round, now());

    if (snapshot?.stage !== 'waiting') rejoinAt = Infinity;
    else if (rejoinAt === Infinity) rejoinAt = now() + rejoinDelay * (1 + random());
    // Once the last boards have arrived, there is no reason to stay where no match can follow.
    const isFinished = snapshot?.opponent === 'gone' || snapshot?.stage === 'abandoned';
    if (round && isFinished && message.syncId === syncId) connection.leave();
    onChange();
  }

  function sendInputs(): void {
    // Counted from when it was due, so that late timers do not slow the pace.
    lastSentAt = Math.max(lastSentAt + SEND_INTERVAL_MS, now() - SEND_INTERVAL_MS / 2);
    const { from, log, ticks } = round?.own.unconfirmed() ?? EMPTY_BATCH;
    connection.send({
      from,
      log,
      ticks,
      revision: snapshot?.revision ?? 0,
      syncId,
      received: round?.opponent.count() ?? 0,
      visible: isVisible(),
      rematchAfter,
      resigned,
    });
  }

  function step(): number {
    connection.step();
    if (now() >= rejoinAt && connection.status() === 'open') {
      rejoinDelay = Math.min(2 * rejoinDelay, MAX_REJOIN_DELAY_MS);
      connection.rejoin();
    }
    if (!connection.isActive()) return Infinity;
    if (!isSeated()) return SEND_INTERVAL_MS;
    round?.step(now(), handling);
    if (now() >= lastSentAt + SEND_INTERVAL_MS) sendInputs();
    const clock = round?.clockAt(now());
    return clock === undefined
      ? lastSentAt + SEND_INTERVAL_MS - now()
      : (Math.floor(clock) + 1 - clock) * TICK_MS;
  }

  return {
    join(code, reconnectToken) {
      rejoinDelay = MIN_REJOIN_DELAY_MS;
      snapshot = undefined;
      connection.join(code, reconnectToken);
    },
    leave() {
      connection.leave();
      snapshot = undefined;
    },
    suspend: connection.suspend,
    resume: connection.resume,
    resign() {
      resigned = snapshot?.match ?? 0;
    },
    askForRematch() {
      if (snapshot?.stage === 'over') rematchAfter = snapshot.match;
    },
    setButton(button, isDown) {
      if (!round || !isSeated()) return;
      round.step(now(), handling);
      // Ignore presses while the board is stalled, or lag would give the player free time to move.
      if (!isDown || !round.isStalled(now())) round.own.setButton(button, isDown);
    },
    setHandling(changes) {
      handling = resolveHandling(changes, handling);
    },
    step,
    view() {
      const status = connection.status();
      const clock = (isSeated() && round?.clockAt(now())) || 0;
      return {
        status,
        snapshot,
        countdown: clock < 0 ? Math.ceil((-clock * TICK_MS) / 1000 - 1e-6) || 1 : null,
        isReconnecting: status === 'reconnecting' || (status === 'open' && !!round?.isStalled(now())),
        wantsRematch: rematchAfter === snapshot?.match,
        handling,
      };
    },
    games: () => round?.games,
    reconnectToken: connection.reconnectToken,
  };
}
