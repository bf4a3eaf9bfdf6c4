import type { Room } from '@colyseus/sdk';
import type { CloseReason, OpenSocket } from './connection.js';
import {
  MESSAGE_NAME,
  PROTOCOL,
  CLOSE_CODES,
  ROOM_NAME,
  type JoinRequest,
  type RejectReason,
} from '../protocol.js';
import { report } from '../../report.js';

/** Who is joining. */
export type Identity = Pick<JoinRequest, 'name' | 'token'>;

/** What Colyseus's own codes mean here. They are not imported, so that the SDK can be loaded lazily. */
const COLYSEUS_CLOSE_REASONS: Record<number, CloseReason> = {
  // `onAuth` has refused or thrown.
  400: 'refused',
  401: 'refused',
  403: 'refused',
  525: 'refused',
  526: 'refused',
  // The room is gone, its process does not answer, the reconnect token is invalid, or the server is stopping.
  522: 'gone',
  523: 'gone',
  524: 'gone',
  4000: 'gone',
  4001: 'gone',
};

const closeReasonOf = (code: number | undefined): CloseReason =>
  (Object.keys(CLOSE_CODES) as RejectReason[]).find((reason) => CLOSE_CODES[reason] === code) ??
  COLYSEUS_CLOSE_REASONS[code ?? 0] ??
  'dropped';

async function joinRoom(
  { Client }: typeof import('@colyseus/sdk'),
  url: string,
  request: JoinRequest,
  reconnectToken: string | undefined,
): Promise<Room> {
  // Without our own URL builder, the SDK rewrites the address on some hosts.
  const client = new Client(url, { urlBuilder: String });
  // Set even when undefined, to override any token that the SDK finds in the browser's storage.
  client.http.authToken = request.token;
  return reconnectToken ? client.reconnect(reconnectToken) : client.joinOrCreate(ROOM_NAME, request);
}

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

    const request = { ...getIdentity(), protocol: PROTOCOL, code };
    const fail = (reason: CloseReason): unknown => ended || onClose(reason);
    import('@colyseus/sdk')
      .then<unknown, unknown>(
        (sdk) =>
          ended ||
          joinRoom(sdk, url, request, reconnectToken).then(onJoined, (error: { code?: number }) =>
            fail(closeReasonOf(error.code)),
          ),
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
