// One account has one seat, however many tabs it opens.
import { matchMaker, ServerError } from '@colyseus/core';
import { isRecord } from '../../engine/check.js';
import { MOVED_CODE } from '../protocol.js';

/**
 * The account that `onAuth` has named, if any. A `sessionId` counts too, because Colyseus gives it to the socket, and
 * two sockets of one room cannot share it. An id may be an object that prints itself, as MongoDB's does.
 */
export function accountOf(auth: unknown): string | undefined {
  const id = isRecord(auth) ? (auth.id ?? auth.sessionId) : undefined;
  if (id === undefined || id === null || id === '') return undefined;
  return typeof id === 'object' ? JSON.stringify(id) : `${id as string}`;
}

/**
 * Matchmaking never leads into a public match that has begun. So if the account has one, this reserves a place there,
 * and throws the reservation for the client to follow.
 */
export async function redirectToOwnMatch(roomName: string, request: unknown, auth: unknown): Promise<void> {
  const account = accountOf(auth);
  const rooms = await matchMaker.query({ name: roomName, locked: true });
  const own = rooms.find(({ metadata }) =>
    (metadata as { accounts?: unknown[] })?.accounts?.includes(account),
  );
  // If that room's process has died, the player may as well stay here.
  const reservation = own && (await matchMaker.reserveSeatFor(own, request, auth).catch(() => undefined));
  if (reservation) throw new ServerError(MOVED_CODE, JSON.stringify(reservation));
}
