import {
  CloseCode,
  logger,
  matchMaker,
  Room,
  ServerError,
  type Client,
  type RoomException,
} from '@colyseus/core';
import type { GameOptions } from '../../engine/types.js';
import {
  MESSAGE_NAME,
  SEND_INTERVAL_MS,
  type AbandonReason,
  type JoinRequest,
  type OnlineMatchResult,
} from '../protocol.js';
import { createReferee, type Referee, type SeatedPeer } from '../referee/referee.js';
import { foldCode } from '../room-code.js';
import { accountOf, redirectToOwnMatch } from './accounts.js';
import { addWaitingRoom, guardAuth, rejection, removeWaitingRoom, requestedCodeOf } from './admission.js';
import { createMember, type Member } from './member.js';
import { applySettings, type VersusRoomOptions } from './settings.js';

/** How a match in a `VersusRoom` has ended. */
export interface RoomResult extends OnlineMatchResult {
  /** The room's code as its first player wrote it, or `''` if its players were matched freely. */
  readonly code: string;
  /** For each seat, the name that was shown, and what `onAuth` returned. */
  readonly players: readonly { readonly name: string; readonly auth: unknown }[];
}

/** A match that has ended with no winner. Its `replays` are those of the rounds that were finished. */
export interface AbandonedMatch extends Pick<RoomResult, 'code' | 'players' | 'replays'> {
  readonly reason: AbandonReason;
}

/** Colyseus's own rate limit, which also counts frames that never reach the referee. It is higher than the referee's. */
const MAX_FRAMES_PER_SECOND = 500;
/** A restart of Redis empties the list of rooms, and nobody can reconnect to a room that is not in it. */
const RELIST_INTERVAL_MS = 5000;

const logError = (error: unknown): void => logger.error(error);
const isShuttingDown = (): boolean => matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;

/**
 * A Colyseus room for two players of `OnlineVersus`. Subclass it for `onAuth`, which decides who may join and may
 * return `{ id, name }`, and for `onMatchOver` and `onMatchAbandoned`. An override of another hook must call `super`.
 */
export class VersusRoom extends Room {
  /** The rounds that win a match. */
  wins = 2;
  /** `guideline`, or a variant of it. */
  rules: GameOptions['rules'] = 'guideline';
  startLevel: number | undefined;
  /** How long a running match may go on once the server begins to shut down. */
  drainSeconds = 20;
  /** The most rooms of one process that wait for their first match. Beyond it, a player is told to try again. */
  maxWaitingRooms = 1000;

  override maxMessagesPerSecond = MAX_FRAMES_PER_SECOND;
  /** A room that nobody enters closes after this many seconds. */
  override seatReservationTimeout = 10;

  #code = '';
  #referee: Referee | undefined;
  #hasBegun = false;
  #isDraining = false;
  /** Settles when the host's hooks that have been called so far have. */
  #reports: Promise<unknown> = Promise.resolve();
  readonly #members = new Map<string, Member>();

  /** A match has a winner. It comes once for each match, a rematch too. An error in it is only logged. */
  onMatchOver?(result: RoomResult): void | Promise<void>;
  /** A match has ended with no winner, as both players were away or the server stopped. */
  onMatchAbandoned?(match: AbandonedMatch): void | Promise<void>;

  override onCreate(options: VersusRoomOptions & { code?: unknown }): void | Promise<void> {
    this.#code = requestedCodeOf(options);
    // Not from `options`, into which Colyseus has mixed whatever the client sent.
    applySettings(this, matchMaker.getHandler(this.roomName).options as VersusRoomOptions | undefined);
    this.#referee = this.#createReferee();
    addWaitingRoom(this.roomId, this.maxWaitingRooms);
    this.onAuth = guardAuth(this.onAuth.bind(this));
    // A room with a code has no client limit. Otherwise Colyseus would give a third player a new room with the same
    // code, and they would wait there alone.
    if (!this.#code) this.maxClients = 2;

    this.onMessage('*', (client: Client, type: string | number, message: unknown) => {
      const member = this.#memberOn(client);
      if (member) this.#referee?.receive(member, type === MESSAGE_NAME ? message : undefined);
    });
    this.setTimestep(() => this.#step(), SEND_INTERVAL_MS);
    // There is no state to patch. Set before `setTimestep`, this would start a 60 Hz timer instead.
    this.patchRate = null;
    this.clock.setInterval(() => this.#relist(), RELIST_INTERVAL_MS);
  }

  override onJoin(client: Client, options: unknown, auth?: unknown): void | Promise<void> {
    // A client that knows a room's id can ask for it with any code.
    if (foldCode(requestedCodeOf(options)) !== foldCode(this.#code)) throw rejection('refused');
    const takeSeat = (): void => this.#takeSeat(client, options as JoinRequest, auth);
    const mayPlayElsewhere = !this.#code && !this.#hasBegun && accountOf(auth) !== undefined;
    return mayPlayElsewhere ? redirectToOwnMatch(this.roomName, options, auth).then(takeSeat) : takeSeat();
  }

  override onDrop(client: Client): void | Promise<void> {
    this.#memberOn(client)?.awaitReconnection();
    this.#relist();
  }

  override onReconnect(client: Client): void | Promise<void> {
    const member = this.#members.get(client.sessionId);
    if (!member) throw rejection('gone');
    member.reconnect(client);
    this.#referee?.reconnect(member);
  }

  override onLeave(client: Client, code?: number): void | Promise<void> {
    const member = this.#memberOn(client);
    if (!member) return;
    // In `devMode`, a shutdown begins by dropping the players who are cut off.
    if (isShuttingDown() && code !== CloseCode.CONSENTED) this.#referee?.stop();
    this.#members.delete(client.sessionId);
    this.#referee?.leave(member);
  }

  /** Gives a running match `drainSeconds` to end. */
  override onBeforeShutdown(): void {
    this.#isDraining = true;
    this.#referee?.drain();
    this.clock.setTimeout(() => this.#referee?.stop(), this.drainSeconds * 1000);
  }

  /** Colyseus waits for this before the process exits, and this waits for the host's hooks. */
  override async onDispose(): Promise<void> {
    await this.#reports;
  }

  /** Closes the room. A running match is abandoned, and nobody forfeits it. */
  override disconnect(closeCode?: number): Promise<unknown> {
    this.#referee?.stop();
    this.#referee = undefined;
    return super.disconnect(isShuttingDown() ? CloseCode.SERVER_SHUTDOWN : closeCode);
  }

  /** Without this, Colyseus ends the whole process for an error in one room. */
  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof ServerError)) logError(error);
  }

  #createReferee(): Referee {
    const describe = (seated: readonly SeatedPeer[]): Pick<RoomResult, 'code' | 'players'> => ({
      code: this.#code,
      players: seated.map(({ name, peer }) => ({ name, auth: (peer as Member).auth })),
    });
    return createReferee({
      wins: this.wins,
      rules: this.rules,
      startLevel: this.startLevel,
      hasCode: !!this.#code,
      now: () => performance.now(),
      newSeed: () => crypto.randomUUID(),
      onBegin: () => this.#onBegin(),
      onMatchOver: (result, seated) =>
        this.#report(() =>
          this.onMatchOver?.({ ...result, replays: [...result.replays], ...describe(seated) }),
        ),
      onMatchAbandoned: (reason, replays, seated) =>
        this.#report(() => this.onMatchAbandoned?.({ reason, replays: [...replays], ...describe(seated) })),
      onClose: () => this.#list({ locked: true, metadata: { ...this.metadata, accounts: [] } }),
    });
  }

  /** The member whose socket this is. A socket that has been replaced has none. */
  #memberOn(client: Client): Member | undefined {
    const member = this.#members.get(client.sessionId);
    return member?.client() === client ? member : undefined;
  }

  #takeSeat(client: Client, { name }: JoinRequest, auth: unknown): void {
    const member: Member = createMember(this, client, {
      name,
      auth,
      onKick: () => this.#members.delete(client.sessionId),
      onBadFrame: () => this.#referee?.receive(member, undefined),
    });
    if (!this.#referee?.join(member)) throw rejection('full');
    this.#members.set(client.sessionId, member);
  }

  #step(): void {
    this.#referee?.step();
    if (!this.#isDraining || this.#referee?.isRunning()) return;
    this.#isDraining = false;
    this.#reports.then(() => this.disconnect()).catch(logError);
  }

  #onBegin(): void {
    this.#hasBegun = true;
    removeWaitingRoom(this.roomId);
    if (this.#code) return;
    // Matchmaking passes over the room from now on, but a player's second tab can be sent to it.
    const accounts = [...this.#members.values()].flatMap(({ id }) => id ?? []);
    this.#list({ locked: true, maxClients: Infinity, metadata: { ...this.metadata, accounts } });
  }

  #list(changes: Parameters<Room['setMatchmaking']>[0]): void {
    this.setMatchmaking(changes).catch(logError);
  }

  /** Writes the room's entry again, unchanged. */
  #relist(): void {
    this.#list({});
  }

  #report(callHook: () => void | Promise<void>): void {
    const call = new Promise((resolve) => resolve(callHook())).catch(logError);
    this.#reports = Promise.all([this.#reports, call]);
  }
}
