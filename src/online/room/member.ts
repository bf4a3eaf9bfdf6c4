// A seated player's place in a Colyseus room, across the sockets that they come and go on.
import type { Client, Room } from '@colyseus/core';
import { isRecord } from '../../engine/check.js';
import { CLOSE_CODES, MESSAGE_NAME } from '../protocol.js';
import type { Peer } from '../referee/player-connection.js';
import { accountOf } from './accounts.js';

/** The referee's peer for one Colyseus client. */
export interface Member extends Peer {
  /** What `onAuth` returned. */
  readonly auth: unknown;
  /** The latest socket, even if it has dropped. */
  client: () => Client;
  /** The socket has dropped. Keeps the seat until the referee frees it. */
  awaitReconnection: () => void;
  reconnect: (client: Client) => void;
}

interface MemberOptions {
  /** The name that the page asks for. One from `onAuth` comes first. */
  name: unknown;
  auth: unknown;
  onKick: () => void;
  /** The transport closes a socket after an oversized or broken frame, which would pass for a dropped connection. */
  onBadFrame: () => void;
}

/** Colyseus reads the global `WebSocket` on a reconnection, and Node 20 has none. Use the transport's class for it. */
function provideWebSocket({ ref }: Client): void {
  if ('OPEN' in ref.constructor) globalThis.WebSocket ??= ref.constructor as unknown as typeof WebSocket;
}

/** The member for a client that is joining. */
export function createMember(room: Room, first: Client, options: MemberOptions): Member {
  const { auth } = options;
  // Colyseus would issue a new token on each reconnection, and a client that dropped again just then would never
  // receive it. So the first one is kept.
  const { reconnectionToken } = first;
  let client = first;
  /** Set only while the connection is down. */
  let stopWaiting: (() => void) | undefined;

  function watchFrames(): void {
    client.ref.once('error', ({ code }: { code?: unknown }) => {
      if (`${code}`.startsWith('WS_ERR_')) options.onBadFrame();
    });
  }
  watchFrames();

  return {
    name: (isRecord(auth) ? auth.name : undefined) ?? options.name,
    id: accountOf(auth),
    auth,
    client: () => client,
    send: (update) => void (stopWaiting || client.send(MESSAGE_NAME, update)),
    kick(reason) {
      options.onKick();
      if (stopWaiting) stopWaiting();
      else room.kickClient(client.sessionId, CLOSE_CODES[reason]);
    },
    awaitReconnection() {
      provideWebSocket(client);
      // This private field marks a socket that has not finished joining. Colyseus allows no reconnection while it is
      // set.
      delete (client as { _enqueuedMessages?: unknown })._enqueuedMessages;
      const wait = room.allowReconnection(client, 'manual');
      wait.catch(() => {});
      stopWaiting = () => wait.reject?.(false);
    },
    reconnect(next) {
      client = Object.assign(next, { reconnectionToken });
      stopWaiting = undefined;
      watchFrames();
    },
  };
}
