// The real referee and the real clients, with a network in place of Colyseus that can be slow, stall and be cut.
import type { CloseReason, OpenSocket, SocketHandlers } from '../../src/online/client/connection.js';
import { SEND_INTERVAL_MS } from '../../src/online/protocol.js';
import { foldCode } from '../../src/online/room-code.js';
import type { Peer } from '../../src/online/referee/player-connection.js';
import { createReferee, type Referee, type RefereeOptions } from '../../src/online/referee/referee.js';

/** One player's network path to the server. Times are in milliseconds. */
export interface Wire {
  readonly openSocket: OpenSocket;
  /** The delay each way. `jitter` is the most that is added to it at random. */
  delay: number;
  jitter: number;
  /** Holds every message back for a while. */
  stall: (time: number) => void;
  /** Holds back only what the client sends, as a cheat would. */
  holdOutgoing: (time: number) => void;
  /**
   * Drops the socket and its messages in flight, and blocks new sockets for a while. With `unnoticed`, neither end is
   * told.
   */
  cut: (time: number, unnoticed?: boolean) => void;
}

/** A server and the wires to it. */
export interface Network {
  wire: (getName: () => unknown) => Wire;
  /** Steps the referees, and delivers the messages that are due. */
  step: () => void;
}

interface Room {
  readonly code: string;
  readonly referee: Referee;
  isClosed: boolean;
}

interface Socket {
  readonly handlers: SocketHandlers;
  /** Sends something to the client. */
  readonly down: (deliver: () => void) => void;
  isDead: boolean;
}

interface Member extends Peer {
  room?: Room;
  socket: Socket;
}

type NetworkOptions = Pick<RefereeOptions, 'wins' | 'rules' | 'startLevel' | 'now'> &
  Partial<Pick<RefereeOptions, 'onMatchOver' | 'onMatchAbandoned'>> & { random: () => number };

const overWire = <Message>(message: Message): Message => JSON.parse(JSON.stringify(message)) as Message;

/** A network with nobody on it. */
export function createNetwork({ random, ...options }: NetworkOptions): Network {
  const { now } = options;
  const rooms: Room[] = [];
  /** Indexed by the number in a reconnect token. */
  const members: Member[] = [];
  let inFlight: { at: number; deliver: () => void }[] = [];
  let steppedAt = now();

  const closeFor = ({ down, handlers }: Socket, reason: CloseReason): void =>
    down(() => handlers.onClose(reason));

  function openRoom(code: string): Room {
    const referee = createReferee({
      onBegin() {},
      onMatchOver() {},
      onMatchAbandoned() {},
      ...options,
      hasCode: !!code,
      newSeed: () => Math.floor(random() * 2 ** 32),
      onClose: () => (room.isClosed = true),
    });
    const room = { code, referee, isClosed: false };
    rooms.push(room);
    return room;
  }

  function join(name: unknown, code: string, socket: Socket): Member | CloseReason {
    const member: Member = {
      name,
      socket,
      send(message) {
        const [{ down, handlers }, copy] = [member.socket, overWire(message)];
        down(() => handlers.onMessage(copy));
      },
      kick(reason) {
        member.room = undefined;
        closeFor(member.socket, reason);
      },
    };
    const open = rooms.filter((room) => room.code === code && !room.isClosed);
    member.room = open.find(({ referee }) => referee.join(member));
    if (!member.room && code && open.length > 0) return 'full';
    if (!member.room) (member.room = openRoom(code)).referee.join(member);
    members.push(member);
    return member;
  }

  function reconnect(reconnectToken: string, socket: Socket): Member | CloseReason {
    const member = members[+reconnectToken.split(':')[1]];
    if (!member?.room) return 'gone';
    member.socket.isDead = true;
    member.socket = socket;
    member.room.referee.reconnect(member);
    return member;
  }

  function wire(getName: () => unknown): Wire {
    let [stalledUntil, heldUntil, cutUntil] = [0, 0, 0];
    let latest: Socket | undefined;

    /** One direction of a socket. Messages arrive in order. */
    function createChannel(isLost: () => boolean, opensAt: () => number): (deliver: () => void) => void {
      let at = 0;
      return (deliver) => {
        at = Math.max(at, Math.max(now(), opensAt()) + self.delay + random() * self.jitter);
        inFlight.push({ at, deliver: () => isLost() || deliver() });
      };
    }

    const openSocket: OpenSocket = (code, reconnectToken, handlers) => {
      let isClosed = false;
      let member: Member | undefined;
      const socket: Socket = {
        handlers,
        isDead: false,
        down: createChannel(
          () => socket.isDead || isClosed,
          () => stalledUntil,
        ),
      };
      const up = createChannel(
        () => socket.isDead,
        () => Math.max(stalledUntil, heldUntil),
      );
      latest = socket;
      up(() => {
        const found =
          now() < cutUntil
            ? 'dropped'
            : reconnectToken
              ? reconnect(reconnectToken, socket)
              : join(getName(), foldCode(code), socket);
        if (typeof found === 'string') return closeFor(socket, found);
        member = found;
        socket.down(() => handlers.onOpen(`room:${members.indexOf(found)}`));
      });
      return {
        send(message) {
          const copy = overWire(message);
          up(() => member?.room?.referee.receive(member, copy));
        },
        close(giveUpSeat) {
          isClosed = true;
          if (latest === socket) latest = undefined;
          if (giveUpSeat) up(() => member?.room?.referee.leave(member));
        },
      };
    };

    const self: Wire = {
      openSocket,
      delay: 0,
      jitter: 0,
      stall: (time) => void (stalledUntil = now() + time),
      holdOutgoing: (time) => void (heldUntil = now() + time),
      cut(time, unnoticed) {
        cutUntil = now() + time;
        if (!latest || latest.isDead) return;
        latest.isDead = true;
        if (!unnoticed) latest.handlers.onClose('dropped');
      },
    };
    return self;
  }

  return {
    wire,
    step() {
      if (now() - steppedAt >= SEND_INTERVAL_MS) {
        steppedAt = Math.max(steppedAt + SEND_INTERVAL_MS, now() - SEND_INTERVAL_MS);
        for (const { referee } of rooms) referee.step();
      }
      const due = inFlight.filter(({ at }) => at <= now());
      inFlight = inFlight.filter((message) => !due.includes(message));
      for (const { deliver } of due) deliver();
    },
  };
}
