import type { Client, Room } from '@colyseus/sdk';
import { report, warn } from '../../report.js';
import {
  CLOSE_CODES,
  MESSAGE_NAME,
  MOVED_CODE,
  PROTOCOL,
  ROOM_NAME,
  type JoinRequest,
  type RejectReason,
} from '../protocol.js';
import { foldCode } from '../room-code.js';
import type { CloseReason, OpenSocket } from './connection.js';

/** Who is joining. */
export type Identity = Pick<JoinRequest, 'name' | 'token'>;

/** What the SDK throws. Its code is an HTTP status, a close code or, for a network error, a name. */
interface JoinError {
  readonly code?: number | string;
  readonly message: string;
}

const REJECT_REASONS = Object.keys(CLOSE_CODES) as RejectReason[];

/** What Colyseus's own codes mean here. They are not imported, so that the SDK can be loaded lazily. */
const COLYSEUS_CLOSE_REASONS: Record<number | string, CloseReason> = {
  522: 'unlisted',
  // The room has answered, and does not know the reconnect token.
  524: 'gone',
  4000: 'closed',
  4001: 'stopped',
};

/** The codes of a server that is not Colyseus, and of one that has not defined the room. */
const NO_ROOM_CODES: JoinError['code'][] = [404, 520];

/** Those, and the codes of a proxy with no server behind it and of a socket that has broken. */
const UNREACHABLE_CODES = [...NO_ROOM_CODES, 408, 502, 503, 504, 521, 522, 1001, 1005, 1006, 4001];

const closeReasonOf = (code: JoinError['code']): CloseReason =>
  REJECT_REASONS.find((reason) => CLOSE_CODES[reason] === code) ??
  COLYSEUS_CLOSE_REASONS[code ?? 0] ??
  'dropped';

function failureOf({ code, message }: JoinError, isReconnection: boolean): CloseReason {
  const stated = REJECT_REASONS.find((reason) => reason === message || CLOSE_CODES[reason] === code);
  if (stated) return stated;
  // Here 523 means only that the room's process was slow to answer, so it counts as `dropped`.
  if (isReconnection) return closeReasonOf(code);
  // Colyseus passes on whatever `code` an error from `onAuth` has, so refusals cannot be listed.
  return typeof code === 'number' && !UNREACHABLE_CODES.includes(code) ? 'refused' : 'dropped';
}

function createSdkClient(sdk: typeof import('@colyseus/sdk'), url: string, token = ''): Client {
  const client = new sdk.Client(url, {
    // Without our own URL builder, the SDK rewrites the address on some hosts.
    urlBuilder: String,
    // A static `onAuth` gets this as its first argument. The request has any token, but a header holds only ASCII.
    headers: /^[ -~]+$/.test(token) ? { authorization: `Bearer ${token}` } : {},
  });
  // The SDK would put this into the socket's address, and may have found one in the browser's storage.
  client.http.authToken = undefined;
  return client;
}

const joinRoom = (client: Client, request: JoinRequest): Promise<Room> =>
  client.joinOrCreate(ROOM_NAME, request).catch((error: JoinError) => {
    if (error.code !== MOVED_CODE) throw error;
    return client.consumeSeatReservation(
      JSON.parse(error.message) as Parameters<Client['consumeSeatReservation']>[0],
    );
  });

/** Opens sockets to the Colyseus server at `url`. */
export const colyseusTransport =
  (url: string, getIdentity: () => Identity): OpenSocket =>
  (code, reconnectToken, { onOpen, onMessage, onClose }) => {
    let room: Room | undefined;
    let ended: { giveUpSeat: boolean } | undefined;

    function closeSocket(): void {
      if (ended && room?.connection.isOpen) room.leave(ended.giveUpSeat).catch(report);
    }

    function onJoined(joined: Room): void {
      room = joined;
      // A reload has to reconnect by token anyway, so a dropped connection does too. The SDK must not retry as well.
      room.reconnection.enabled = false;
      room.onMessage(MESSAGE_NAME, (message) => ended || onMessage(message));
      room.onLeave((closeCode) => ended || onClose(closeReasonOf(closeCode)));
      if (ended) closeSocket();
      else onOpen(room.reconnectionToken);
    }

    const request = { ...getIdentity(), protocol: PROTOCOL, room: code, code: foldCode(code) };
    const fail = (reason: CloseReason): unknown => ended || onClose(reason);

    function onRefused(error: JoinError): void {
      if (!reconnectToken && NO_ROOM_CODES.includes(error.code))
        warn(`${url} has no Colyseus room "${ROOM_NAME}". Check the url, and the name in server.define.`);
      fail(failureOf(error, !!reconnectToken));
    }

    function enter(sdk: typeof import('@colyseus/sdk')): Promise<unknown> {
      const client = createSdkClient(sdk, url, request.token);
      const joining = reconnectToken ? client.reconnect(reconnectToken) : joinRoom(client, request);
      return joining.then(onJoined, onRefused);
    }

    import('@colyseus/sdk')
      .then<unknown, unknown>(
        (sdk) => ended || enter(sdk),
        () => fail('unloaded'),
      )
      .catch(report);

    return {
      send: (message) => room?.connection.isOpen && room.send(MESSAGE_NAME, message),
      close(giveUpSeat) {
        ended = { giveUpSeat };
        closeSocket();
      },
    };
  };
