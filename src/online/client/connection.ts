// Keeps a client in its room: joins, detects a dead socket, and reconnects to the same seat.
import {
  RECONNECT_TIMEOUT_MS,
  type RejectReason,
  type ClientMessage,
  type ServerMessage,
} from '../protocol.js';

/**
 * Why a socket has closed. After `dropped` the seat may still be there, and after `gone` it is not. `unloaded` means
 * that the SDK could not be fetched.
 */
export type CloseReason = RejectReason | 'unloaded' | 'dropped';

/** One socket. After `close`, it calls no handler. */
export interface ClientSocket {
  send: (message: ClientMessage) => void;
  /** Without `giveUpSeat`, the server keeps the seat for a reconnection. */
  close: (giveUpSeat: boolean) => void;
}

/** A socket's events. None fires synchronously while the socket is being created. */
export interface SocketHandlers {
  /** The token gets this seat back later. */
  onOpen: (reconnectToken: string) => void;
  onMessage: (message: ServerMessage) => void;
  onClose: (reason: CloseReason) => void;
}

/** Opens a socket to the room with this code, or with a reconnect token to that token's seat. */
export type OpenSocket = (
  code: string,
  reconnectToken: string | undefined,
  handlers: SocketHandlers,
) => ClientSocket;

/** Why a client is not in a room. `down` means that the server was never reached, and `lost` that it was before. */
export type ConnectionFailure = Exclude<RejectReason, 'gone'> | 'unloaded' | 'down' | 'lost';

/** The state of a connection. */
export type ConnectionStatus = 'idle' | 'joining' | 'open' | 'reconnecting' | ConnectionFailure;

/** What a connection needs of its owner. */
export interface ConnectionOptions {
  openSocket: OpenSocket;
  now: () => number;
  /** Whether a match has begun. If so, a lost seat is a failure, and the client does not just take another. */
  hasMatch: () => boolean;
  /** Called before taking a new seat, so that the owner can forget the old one. */
  onNewSeat: () => void;
  onMessage: (message: ServerMessage) => void;
  /** A socket event has changed the status. */
  onChange: () => void;
}

/** A client's connection to a room. It outlives any one socket. */
export interface Connection {
  join: (code: string, reconnectToken?: string) => void;
  /** Gives up the seat, and takes another in the same kind of room. */
  rejoin: () => void;
  leave: () => void;
  send: (message: ClientMessage) => void;
  /** Handles timeouts and retries. Call it often. */
  step: () => void;
  status: () => ConnectionStatus;
  reconnectToken: () => string | undefined;
}

/** The server sends ten times a second, so a socket that is silent for this long is dead. */
const SILENCE_TIMEOUT_MS = 3000;
const CONNECT_TIMEOUT_MS = 10_000;
const RETRY_MS = 500;
/**
 * How long to try for the old seat when no match is known, before taking a new one. It is worth trying, as a match
 * may have begun just before the drop or the reload.
 */
const LOBBY_RECONNECT_TIMEOUT_MS = 8000;

/** A connection that is idle. */
export function createConnection(options: ConnectionOptions): Connection {
  const { now } = options;
  let status: ConnectionStatus = 'idle';
  let code = '';
  let reconnectToken: string | undefined;
  let socket: ClientSocket | undefined;
  /** When the socket times out or, if there is none, when to retry. */
  let dueAt = Infinity;
  let droppedAt = 0;

  function closeSocket(giveUpSeat: boolean): void {
    socket?.close(giveUpSeat);
    socket = undefined;
    dueAt = Infinity;
  }

  function leave(next: ConnectionStatus = 'idle'): void {
    closeSocket(true);
    reconnectToken = undefined;
    status = next;
  }

  function join(wanted: string, saved?: string): void {
    leave(saved ? 'reconnecting' : 'joining');
    droppedAt = now();
    code = wanted;
    reconnectToken = saved;
    options.onNewSeat();
    connect();
  }

  function handleClose(reason: CloseReason): void {
    closeSocket(false);
    if (status === 'open') droppedAt = now();
    const timeout = options.hasMatch() ? RECONNECT_TIMEOUT_MS : LOBBY_RECONNECT_TIMEOUT_MS;
    if (reason !== 'dropped' && reason !== 'gone') leave(reason);
    else if (status === 'joining') leave('down');
    else if (reason === 'dropped' && now() - droppedAt < timeout) {
      dueAt = now() + (status === 'open' ? 0 : RETRY_MS);
      status = 'reconnecting';
    } else if (options.hasMatch()) leave('lost');
    else join(code);
  }

  function connect(): void {
    dueAt = now() + CONNECT_TIMEOUT_MS;
    socket = options.openSocket(code, reconnectToken, {
      onOpen(next) {
        reconnectToken = next;
        status = 'open';
        dueAt = now() + SILENCE_TIMEOUT_MS;
        options.onChange();
      },
      onMessage(message) {
        dueAt = now() + SILENCE_TIMEOUT_MS;
        options.onMessage(message);
      },
      onClose(reason) {
        handleClose(reason);
        options.onChange();
      },
    });
  }

  return {
    join,
    rejoin: () => join(code),
    leave,
    send: (message) => status === 'open' && socket?.send(message),
    step() {
      if (now() < dueAt) return;
      if (socket) handleClose('dropped');
      else connect();
    },
    status: () => status,
    reconnectToken: () => reconnectToken,
  };
}
