// The real referee and the real clients, with a network in place of Colyseus that can be slow, stall and be cut.
import type { Closure, Dial, LineHandlers } from '../../src/online/client/connection.js';
import { SEND_MS } from '../../src/online/protocol.js';
import type { Guest } from '../../src/online/referee/chair.js';
import { createReferee, type Referee, type RefereeOptions } from '../../src/online/referee/referee.js';

/** One player's way to the server. Times are in milliseconds. */
export interface Wire {
  readonly dial: Dial;
  /** Each way, and up to how much more by chance. */
  delay: number;
  jitter: number;
  /** Holds every message back for a while. */
  stall: (time: number) => void;
  /** Loses the socket and what was on its way, and lets no other open for a while. `unnoticed` tells neither end. */
  cut: (time: number, unnoticed?: boolean) => void;
}

/** A server and the wires to it. */
export interface Network {
  wire: (getName: () => unknown) => Wire;
  /** Delivers what is due, and gives the referees their turn. */
  pass: () => void;
}

interface Room {
  readonly code: string;
  readonly referee: Referee;
  isClosed: boolean;
}

interface Socket {
  readonly handlers: LineHandlers;
  /** Sends something down to the page. */
  readonly down: (deliver: () => void) => void;
  isDead: boolean;
}

interface Member extends Guest {
  room?: Room;
  socket: Socket;
}

type NetworkOptions = Omit<RefereeOptions, 'newSeed' | 'onClose'> & { random: () => number };

const overWire = <Message>(message: Message): Message => JSON.parse(JSON.stringify(message)) as Message;

/** A network with nobody on it. */
export function createNetwork({ random, ...options }: NetworkOptions): Network {
  const { now } = options;
  const rooms: Room[] = [];
  /** By ticket. */
  const members: Member[] = [];
  let underWay: { at: number; deliver: () => void }[] = [];
  let passedAt = now();

  const closeFor = ({ down, handlers }: Socket, closure: Closure): void =>
    down(() => handlers.onClose(closure));

  function openRoom(code: string): Room {
    const referee = createReferee({
      ...options,
      newSeed: () => Math.floor(random() * 2 ** 32),
      onClose: () => (room.isClosed = true),
    });
    const room = { code, referee, isClosed: false };
    rooms.push(room);
    return room;
  }

  function seat(name: unknown, code: string, socket: Socket): Member | Closure {
    const member: Member = {
      name,
      socket,
      send(update) {
        const [{ down, handlers }, copy] = [member.socket, overWire(update)];
        down(() => handlers.onUpdate(copy));
      },
      dismiss(reason) {
        member.room = undefined;
        closeFor(member.socket, reason);
      },
    };
    const open = rooms.filter((room) => room.code === code && !room.isClosed);
    member.room = open.find(({ referee }) => referee.admit(member));
    if (!member.room && code && open.length > 0) return 'full';
    if (!member.room) (member.room = openRoom(code)).referee.admit(member);
    members.push(member);
    return member;
  }

  function reseat(ticket: string, socket: Socket): Member | Closure {
    const member = members[+ticket.split(':')[1]];
    if (!member?.room) return 'gone';
    member.socket.isDead = true;
    member.socket = socket;
    member.room.referee.welcomeBack(member);
    return member;
  }

  function wire(getName: () => unknown): Wire {
    let [stalledUntil, cutUntil] = [0, 0];
    let latest: Socket | undefined;

    /** One direction of a socket, in which nothing overtakes. */
    function lane(isLost: () => boolean): (deliver: () => void) => void {
      let at = 0;
      return (deliver) => {
        at = Math.max(at, Math.max(now(), stalledUntil) + self.delay + random() * self.jitter);
        underWay.push({ at, deliver: () => isLost() || deliver() });
      };
    }

    const dial: Dial = (code, ticket, handlers) => {
      let isClosed = false;
      let member: Member | undefined;
      const socket: Socket = { handlers, isDead: false, down: lane(() => socket.isDead || isClosed) };
      const up = lane(() => socket.isDead);
      latest = socket;
      up(() => {
        const found =
          now() < cutUntil ? 'cut' : ticket ? reseat(ticket, socket) : seat(getName(), code, socket);
        if (typeof found === 'string') return closeFor(socket, found);
        member = found;
        socket.down(() => handlers.onOpen(`room:${members.indexOf(found)}`));
      });
      return {
        send(report) {
          const copy = overWire(report);
          up(() => member?.room?.referee.hear(member, copy));
        },
        close(forGood) {
          isClosed = true;
          if (latest === socket) latest = undefined;
          if (forGood) up(() => member?.room?.referee.release(member));
        },
      };
    };

    const self: Wire = {
      dial,
      delay: 0,
      jitter: 0,
      stall: (time) => void (stalledUntil = now() + time),
      cut(time, unnoticed) {
        cutUntil = now() + time;
        if (!latest || latest.isDead) return;
        latest.isDead = true;
        if (!unnoticed) latest.handlers.onClose('cut');
      },
    };
    return self;
  }

  return {
    wire,
    pass() {
      if (now() - passedAt >= SEND_MS) {
        passedAt = Math.max(passedAt + SEND_MS, now() - SEND_MS);
        for (const { referee } of rooms) referee.pass();
      }
      const due = underWay.filter(({ at }) => at <= now());
      underWay = underWay.filter((message) => !due.includes(message));
      for (const { deliver } of due) deliver();
    },
  };
}
