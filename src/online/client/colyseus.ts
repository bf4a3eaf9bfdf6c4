import type { Room } from '@colyseus/sdk';
import type { Closure, Dial } from './connection.js';
import { MESSAGE_NAME, PROTOCOL, REFUSALS, ROOM_NAME, type JoinRequest, type Refusal } from '../protocol.js';
import { report } from '../../report.js';

/** Who is joining. */
export type Identity = Pick<JoinRequest, 'name' | 'token'>;

/** What Colyseus's own codes mean here. They are written out, so that its code can load late. */
const CLOSURES: Record<number, Closure> = {
  // `onAuth` has refused or thrown.
  400: 'refused',
  401: 'refused',
  403: 'refused',
  525: 'refused',
  526: 'refused',
  // The room is no more, its process does not answer, the ticket is void, or the server is stopping.
  522: 'gone',
  523: 'gone',
  524: 'gone',
  4000: 'gone',
  4001: 'gone',
};

const closureOf = (code: number | undefined): Closure =>
  (Object.keys(REFUSALS) as Refusal[]).find((reason) => REFUSALS[reason] === code) ??
  CLOSURES[code ?? 0] ??
  'cut';

async function enter(
  { Client }: typeof import('@colyseus/sdk'),
  url: string,
  request: JoinRequest,
  ticket: string | undefined,
): Promise<Room> {
  // Without a builder of ours, the SDK takes another address on some hosts' pages.
  const client = new Client(url, { urlBuilder: String });
  // Also in place of a token that the SDK would take from the page's storage.
  client.http.authToken = request.token;
  return ticket ? client.reconnect(ticket) : client.joinOrCreate(ROOM_NAME, request);
}

/** Dials the Colyseus server at `url`. */
export const colyseusAt =
  (url: string, getIdentity: () => Identity): Dial =>
  (code, ticket, { onOpen, onUpdate, onClose }) => {
    let room: Room | undefined;
    let ended: { forGood: boolean } | undefined;

    function hangUp(): void {
      if (ended && room?.connection.isOpen) room.leave(ended.forGood).catch(report);
    }

    function onJoined(joined: Room): void {
      room = joined;
      // A reload needs the ticket anyway, so a cut takes that way too.
      room.reconnection.enabled = false;
      room.onMessage(MESSAGE_NAME, (update) => ended || onUpdate(update));
      room.onLeave((closeCode) => ended || onClose(closureOf(closeCode)));
      if (ended) hangUp();
      else onOpen(room.reconnectionToken);
    }

    const request = { ...getIdentity(), protocol: PROTOCOL, code };
    const fail = (closure: Closure): unknown => ended || onClose(closure);
    import('@colyseus/sdk')
      .then<unknown, unknown>(
        (sdk) =>
          ended ||
          enter(sdk, url, request, ticket).then(onJoined, (error: { code?: number }) =>
            fail(closureOf(error.code)),
          ),
        () => fail('unloaded'),
      )
      .catch(report);

    return {
      send: (message) => room?.connection.isOpen && room.send(MESSAGE_NAME, message),
      close(forGood) {
        ended = { forGood };
        hangUp();
      },
    };
  };
