// Keeps a client in its room: joins, detects a dead socket, and reconnects to the same seat.
import {
  RECONNECT_TIMEOUT_MS,
  RESULT_TIMEOUT_MS,
  type RejectReason,
  type ClientMessage,
  type ServerMessage,
} from '../protocol.js';
import { isCodeTooLong } from '../room-code.js';

/**
 * Why a socket has closed. After `dropped` the seat may still be there. `unlisted` means that the room was not found,
 * which may pass; `stopped`, that the server has shut down; and `unloaded`, that the SDK could not be fetched.
 */
export type CloseReason = RejectReason | 'stopped' | 'unloaded' | 'unlisted' | 'dropped';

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
export type ConnectionFailure = Exclude<RejectReason, 'gone'> | 'stopped' | 'unloaded' | 'down' | 'lost';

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
  /** Closes the socket but keeps the seat, as a cut would, and does nothing more until `resume`. */
  suspend: () => void;
  resume: () => void;
  send: (message: ClientMessage) => void;
  /** Handles timeouts and retries. Call it often. */
  step: () => void;
  /** Whether `step` has anything left to do. */
  isActive: () => boolean;
  status: () => ConnectionStatus;
  reconnectToken: () => string | undefined;
}

/** The server sends ten times a second, so a socket that is silent for this long is dead. */
const SILENCE_TIMEOUT_MS = 3000;
const CONNECT_TIMEOUT_MS = 10_000;
const RETRY_MS = 500;
/** Once a match counts as lost, the client still asks now and then for its result. */
const SLOW_RETRY_MS = 2000;
/**
 * How long to try for the old seat when no match is known, before taking a new one. It is worth trying, as a match
 * may have begun just before the drop or the reload.
 */
const LOBBY_RECONNECT_TIMEOUT_MS = 8000;

/** Whether the server has turned the player away, so that neither this seat nor another is worth trying for. */
const isFinal = (
  reason: CloseReason,
): reason is Exclude<CloseReason, 'dropped' | 'unlisted' | 'gone' | 'stopped'> =>
  !['dropped', 'unlisted', 'gone', 'stopped'].includes(reason);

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
  let isSuspended = false;

  function closeSocket(giveUpSeat: boolean): void {
    socket?.close(giveUpSeat);
    socket = undefined;
    dueAt = Infinity;
  }

  function leave(next: ConnectionStatus = 'idle'): void {
    closeSocket(true);
    reconnectToken = undefined;
    isSuspended = false;
    status = next;
  }

  function join(wanted: string, saved?: string): void {
    leave(saved ? 'reconnecting' : 'joining');
    droppedAt = now();
    code = wanted;
    reconnectToken = saved;
    options.onNewSeat();
    if (isCodeTooLong(code)) leave('longCode');
    else connect();
  }

  function noteDrop(): void {
    if (status !== 'open') return;
    droppedAt = now();
    status = 'reconnecting';
  }

  function retryInMatch(delay: number): void {
    const cutFor = now() - droppedAt;
    if (cutFor >= RECONNECT_TIMEOUT_MS + RESULT_TIMEOUT_MS) return leave('lost');
    if (cutFor >= RECONNECT_TIMEOUT_MS) status = 'lost';
    dueAt = now() + (status === 'lost' ? SLOW_RETRY_MS : delay);
  }

  function handleClose(reason: CloseReason): void {
    closeSocket(false);
    const delay = status === 'open' ? 0 : RETRY_MS;
    noteDrop();
    if (isFinal(reason)) leave(reason);
    else if (status === 'joining') leave('down');
    else if (!options.hasMatch()) {
      if (reason === 'dropped' && now() - droppedAt < LOBBY_RECONNECT_TIMEOUT_MS) dueAt = now() + delay;
      else join(code);
    } else if (reason === 'stopped') leave(reason);
    else if (reason === 'gone') leave('lost');
    else retryInMatch(delay);
  }

  function connect(): void {
    dueAt = now() + CONNECT_TIMEOUT_MS;
    socket = options.openSocket(code, reconnectToken, {
      onOpen(next) {
        reconnectToken = next;
        dueAt = now() + SILENCE_TIMEOUT_MS;
      },
      onMessage(message) {
        status = 'open';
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
    suspend() {
      if (dueAt === Infinity) return;
      closeSocket(!reconnectToken);
      noteDrop();
      isSuspended = true;
    },
    resume() {
      if (isSuspended) dueAt = now();
      isSuspended = false;
    },
    send: (message) => status === 'open' && socket?.send(message),
    step() {
      if (now() < dueAt) return;
      if (socket) handleClose('dropped');
      else connect();
    },
    isActive: () => dueAt < Infinity,
    status: () => status,
    reconnectToken: () => reconnectToken,
  };
}
