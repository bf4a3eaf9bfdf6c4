import { logger, Room, ServerError, type Client, type RoomException } from '@colyseus/core';
import { isRecord } from '../engine/check.js';
import type { GameOptions } from '../engine/types.js';
import {
  MESSAGE_NAME,
  PROTOCOL,
  CLOSE_CODES,
  SEND_INTERVAL_MS,
  type RejectReason,
  type OnlineMatchResult,
} from './protocol.js';
import type { Peer } from './referee/player-connection.js';
import { createReferee, type Referee } from './referee/referee.js';

/** How a match in a `VersusRoom` has ended. */
export interface RoomResult extends OnlineMatchResult {
  /** The room's code, or `''` if its players were matched freely. */
  readonly code: string;
  /** For each seat, the name that was shown, and what `onAuth` returned. */
  readonly players: readonly { readonly name: string; readonly auth: unknown }[];
}

interface Member extends Peer {
  readonly auth: unknown;
  /**
   * The first token, kept for the whole match. Colyseus would issue a new one on each reconnection, and a client that
   * dropped again just then would never receive it.
   */
  readonly reconnectToken: string;
  /** Undefined while the connection is down. */
  client: Client | undefined;
  /** Stops waiting for a reconnection. Set only while the connection is down. */
  stopWaiting?: () => void;
}

const MAX_CODE_LENGTH = 64;
/**
 * Colyseus's own rate limit, which also counts frames that never reach the referee. It is higher than the referee's.
 */
const MAX_FRAMES_PER_SECOND = 500;

const rejection = (reason: RejectReason): ServerError => new ServerError(CLOSE_CODES[reason], reason);

/** Colyseus reads the global `WebSocket` on a reconnection, and Node 20 has none. Use the transport's class for it. */
function provideWebSocket({ ref }: Client): void {
  if ('OPEN' in ref.constructor) globalThis.WebSocket ??= ref.constructor as unknown as typeof WebSocket;
}

/**
 * A Colyseus room for two players of `OnlineVersus`. Subclass it for `onAuth`, which decides who may join and
 * may return `{ name }`, and for `onMatchOver`. An override of any other hook must call `super`.
 */
export class VersusRoom extends Room {
  /** The rounds that win a match. */
  wins = 2;
  /** `guideline`, or a variant of it. */
  rules: GameOptions['rules'] = 'guideline';
  startLevel: number | undefined;

  override maxMessagesPerSecond = MAX_FRAMES_PER_SECOND;
  // There is no state to patch.
  override patchRate = null;

  #code = '';
  #referee: Referee | undefined;
  readonly #members = new Map<string, Member>();

  /** A match has ended. It comes once for each match, a rematch too. An error in it is only logged. */
  onMatchOver?(result: RoomResult): void | Promise<void>;

  override onCreate({ code = '' }: { code?: unknown }): void | Promise<void> {
    // An invalid code is not stored, so `onJoin` rejects the client that asked for it.
    if (typeof code === 'string' && code.length <= MAX_CODE_LENGTH) this.#code = code;
    // A room with a code has no client limit. Otherwise Colyseus would give a third player a new room with the same
    // code, and they would wait there alone.
    if (!code) this.maxClients = 2;

    const referee = createReferee({
      wins: this.wins,
      rules: this.rules,
      startLevel: this.startLevel,
      now: () => performance.now(),
      newSeed: () => crypto.randomUUID(),
      onMatchOver: (result, names, peers) => void this.#finish(result, names, peers as Member[]),
      onClose: () => void this.lock().catch((error) => logger.error(error)),
    });
    this.#referee = referee;
    this.onMessage('*', (client: Client, type: string | number, message: unknown) => {
      const member = this.#members.get(client.sessionId);
      if (member) referee.receive(member, type === MESSAGE_NAME ? message : undefined);
    });
    this.setTimestep(referee.step, SEND_INTERVAL_MS);
  }

  override onJoin(client: Client, options: unknown, auth?: unknown): void | Promise<void> {
    const { protocol, code, name } = isRecord(options) ? options : ({} as Record<string, unknown>);
    if (protocol !== PROTOCOL) throw rejection('outdated');
    // Colyseus matches a client that gives no code to any room, even a private one.
    if (code !== this.#code) throw rejection('refused');

    const member: Member = {
      name: (isRecord(auth) ? auth.name : undefined) ?? name,
      auth,
      reconnectToken: client.reconnectionToken,
      client,
      send: (update) => member.client?.send(MESSAGE_NAME, update),
      kick: (reason) => {
        this.#members.delete(client.sessionId);
        member.stopWaiting?.();
        this.kickClient(client.sessionId, CLOSE_CODES[reason]);
      },
    };
    if (!this.#referee?.join(member)) throw rejection('full');
    this.#members.set(client.sessionId, member);
    this.#expelOnBadFrame(client, member);
  }

  override onDrop(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    if (!member || !this.#referee) return;
    member.client = undefined;
    provideWebSocket(client);
    // This private field marks a socket that has not finished joining. Colyseus allows no reconnection while it is
    // set.
    delete (client as { _enqueuedMessages?: unknown })._enqueuedMessages;
    // The referee says when the wait is over.
    const wait = this.allowReconnection(client, 'manual');
    wait.catch(() => {});
    member.stopWaiting = () => wait.reject?.(false);
  }

  override onReconnect(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    if (!member) throw rejection('absent');
    client.reconnectionToken = member.reconnectToken;
    this.#expelOnBadFrame(client, member);
    member.client = client;
    member.stopWaiting = undefined;
    this.#referee?.reconnect(member);
  }

  override onLeave(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    this.#members.delete(client.sessionId);
    if (member) this.#referee?.leave(member);
  }

  /** When the server stops, nobody has forfeited. */
  override onBeforeShutdown(): void {
    this.#referee = undefined;
    super.onBeforeShutdown();
  }

  /** Without this, Colyseus ends the whole process for an error in one room. */
  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof ServerError)) logger.error(error);
  }

  /**
   * The transport closes a socket after an oversized or broken frame, which looks like a dropped connection. Report
   * it as an invalid message, so that the player is expelled and not waited for.
   */
  #expelOnBadFrame({ ref }: Client, member: Member): void {
    ref.once('error', ({ code }: { code?: unknown }) => {
      if (`${code}`.startsWith('WS_ERR_')) this.#referee?.receive(member, undefined);
    });
  }

  async #finish(
    result: OnlineMatchResult,
    names: readonly string[],
    members: readonly Member[],
  ): Promise<void> {
    const players = members.map(({ auth }, seat) => ({ name: names[seat], auth }));
    try {
      await this.onMatchOver?.({ ...result, replays: [...result.replays], code: this.#code, players });
    } catch (error) {
      logger.error(error);
    }
  }
}
