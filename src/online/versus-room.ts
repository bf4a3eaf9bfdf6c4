import { logger, Room, ServerError, type Client, type RoomException } from '@colyseus/core';
import { isRecord } from '../engine/check.js';
import type { GameOptions } from '../engine/types.js';
import { MESSAGE_NAME, PROTOCOL, REFUSALS, SEND_MS, type Refusal, type Verdict } from './protocol.js';
import type { Guest } from './referee/chair.js';
import { createReferee, type Referee } from './referee/referee.js';

/** How a match in a `VersusRoom` has ended. */
export interface RoomResult extends Verdict {
  /** The room's code, or `''` if its players were matched freely. */
  readonly code: string;
  /** For each seat, the name that was shown, and what `onAuth` returned. */
  readonly players: readonly { readonly name: string; readonly auth: unknown }[];
}

interface Member extends Guest {
  readonly auth: unknown;
  /** Colyseus would renew it on each reconnection, and a page that is cut again just then would never hear of that. */
  readonly ticket: string;
  /** Undefined while the connection is down. */
  client: Client | undefined;
  /** Set while the seat is kept for that. */
  stopWaiting?: () => void;
}

const MOST_CODE_LENGTH = 64;
/** Colyseus's own limit, for the frames that never reach the referee. It is above any backlog that is allowed. */
const MOST_FRAMES_PER_SECOND = 500;

const refusal = (reason: Refusal): ServerError => new ServerError(REFUSALS[reason], reason);

/** Colyseus reads the global `WebSocket` when a player comes back, and Node 20 has none. Its transport's own serves. */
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

  override maxMessagesPerSecond = MOST_FRAMES_PER_SECOND;
  // There is no state to patch.
  override patchRate = null;

  #code = '';
  #referee: Referee | undefined;
  readonly #members = new Map<string, Member>();

  /** A match has ended. It comes once for each match, a rematch too. An error in it is only logged. */
  onMatchOver?(result: RoomResult): void | Promise<void>;

  override onCreate({ code = '' }: { code?: unknown }): void | Promise<void> {
    // Whoever asked for any other code is then refused as they join.
    if (typeof code === 'string' && code.length <= MOST_CODE_LENGTH) this.#code = code;
    // A room with a code never locks: a third who came would get a new room of that code, and wait there alone.
    if (!code) this.maxClients = 2;

    const referee = createReferee({
      wins: this.wins,
      rules: this.rules,
      startLevel: this.startLevel,
      now: () => performance.now(),
      newSeed: () => crypto.randomUUID(),
      onMatchOver: (verdict, names, guests) => void this.#finish(verdict, names, guests as Member[]),
      onClose: () => void this.lock().catch((error) => logger.error(error)),
    });
    this.#referee = referee;
    this.onMessage('*', (client: Client, type: string | number, message: unknown) => {
      const member = this.#members.get(client.sessionId);
      if (member) referee.hear(member, type === MESSAGE_NAME ? message : undefined);
    });
    this.setTimestep(referee.pass, SEND_MS);
  }

  override onJoin(client: Client, options: unknown, auth?: unknown): void | Promise<void> {
    const { protocol, code, name } = isRecord(options) ? options : ({} as Record<string, unknown>);
    if (protocol !== PROTOCOL) throw refusal('outdated');
    // Colyseus sends whoever gives no code to any room at all.
    if (code !== this.#code) throw refusal('refused');

    const member: Member = {
      name: (isRecord(auth) ? auth.name : undefined) ?? name,
      auth,
      ticket: client.reconnectionToken,
      client,
      send: (update) => member.client?.send(MESSAGE_NAME, update),
      dismiss: (reason) => {
        this.#members.delete(client.sessionId);
        member.stopWaiting?.();
        this.kickClient(client.sessionId, REFUSALS[reason]);
      },
    };
    if (!this.#referee?.admit(member)) throw refusal('full');
    this.#members.set(client.sessionId, member);
    this.#expelOnBadFrame(client, member);
  }

  override onDrop(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    if (!member || !this.#referee) return;
    member.client = undefined;
    provideWebSocket(client);
    // By this field Colyseus knows a socket that has not finished joining, and it would not wait for that one.
    delete (client as { _enqueuedMessages?: unknown })._enqueuedMessages;
    // The referee says when the wait is over.
    const wait = this.allowReconnection(client, 'manual');
    wait.catch(() => {});
    member.stopWaiting = () => wait.reject?.(false);
  }

  override onReconnect(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    if (!member) throw refusal('absent');
    client.reconnectionToken = member.ticket;
    this.#expelOnBadFrame(client, member);
    member.client = client;
    member.stopWaiting = undefined;
    this.#referee?.welcomeBack(member);
  }

  override onLeave(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    this.#members.delete(client.sessionId);
    if (member) this.#referee?.release(member);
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

  /** The transport closes a socket for a frame that is too long or broken, in a way that looks like a cut. */
  #expelOnBadFrame({ ref }: Client, member: Member): void {
    ref.once('error', ({ code }: { code?: unknown }) => {
      if (`${code}`.startsWith('WS_ERR_')) this.#referee?.hear(member, undefined);
    });
  }

  async #finish(verdict: Verdict, names: readonly string[], members: readonly Member[]): Promise<void> {
    const players = members.map(({ auth }, seat) => ({ name: names[seat], auth }));
    try {
      await this.onMatchOver?.({ ...verdict, replays: [...verdict.replays], code: this.#code, players });
    } catch (error) {
      logger.error(error);
    }
  }
}
