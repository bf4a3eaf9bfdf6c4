// A player's side of the protocol.
import type { GameData } from '../../engine/core/game-data.js';
import { resolveHandling } from '../../engine/options/setup.js';
import type { Button, GameOptions, Handling } from '../../engine/types.js';
import { SEND_MS, TICK_MS, type Table, type Update } from '../protocol.js';
import { createConnection, type Dial, type Standing } from './connection.js';
import { createLocalRound, type LocalRound } from './round.js';

/** All that a page shows beside the boards. */
export interface ClientView {
  readonly standing: Standing;
  /** It stays after the connection has ended, until the next is begun. */
  readonly table: Table | undefined;
  /** The seconds until the round starts, or null. */
  readonly countdown: number | null;
  /** The server is out of reach for now. In a round, the player's board stands still. */
  readonly isCutOff: boolean;
  readonly wantsRematch: boolean;
  readonly handling: Handling;
}

/** What a client needs of its page. */
export interface ClientOptions {
  dial: Dial;
  /** A steady time in milliseconds. */
  now: () => number;
  isVisible: () => boolean;
  /** A number from 0 up to 1. */
  random: () => number;
  /** The network has changed something. */
  onChange: () => void;
}

/** A client. It acts only when it is called, or when a message comes. */
export interface Client {
  /** Takes a seat in the room with this code, or with `''` beside the next free opponent. A ticket is tried first. */
  join: (code: string, ticket?: string) => void;
  leave: () => void;
  askForRematch: () => void;
  setButton: (button: Button, isDown: boolean) => void;
  setHandling: (changes: GameOptions['handling']) => void;
  /** Does what is due, and returns the milliseconds until more is. */
  step: () => number;
  view: () => ClientView;
  /** The player's own game and the opponent's. They are replaced whenever the server sends its own. */
  games: () => readonly GameData[] | undefined;
  ticket: () => string | undefined;
}

/** Two who join at the same moment can be left in a room each, so one who is alone tries again, ever less often. */
const FIRST_LONELY_MS = 4000;
const LAST_LONELY_MS = 30_000;

const NOTHING_PLAYED = { from: 0, log: [], ticks: 0 };

/** A client that is idle. */
export function createClient({ dial, now, isVisible, random, onChange }: ClientOptions): Client {
  let table: Table | undefined;
  let round: LocalRound | undefined;
  let epoch = 0;
  let again = 0;
  let handling = resolveHandling({});
  let reportedAt = -Infinity;
  let lonelyMs = FIRST_LONELY_MS;
  let lonelyAt = Infinity;

  const connection = createConnection({
    dial,
    now,
    hasMatch: () => !!round,
    onNewSeat() {
      // One who only waits again in another room sees no change.
      if (table?.stage !== 'waiting') table = undefined;
      round = undefined;
      epoch = again = 0;
      lonelyAt = Infinity;
    },
    onUpdate,
    onChange,
  });
  const isSeated = (): boolean => ['open', 'returning'].includes(connection.standing());

  function onUpdate(update: Update): void {
    table = update.table ?? table;
    if (table && update.boards && update.epoch !== epoch) {
      epoch = update.epoch;
      round = createLocalRound(update.boards, table.seat, now());
    }
    if (update.pulse && update.epoch === epoch) round?.hear(update.pulse, now());

    if (table?.stage !== 'waiting') lonelyAt = Infinity;
    else if (lonelyAt === Infinity) lonelyAt = now() + lonelyMs * (1 + random());
    // Nothing more can come of this room.
    if (round && table?.opponent === 'gone' && update.epoch === epoch) connection.leave();
    onChange();
  }

  function report(): void {
    // Counted from when it was due, so that late timers do not slow the pace.
    reportedAt = Math.max(reportedAt + SEND_MS, now() - SEND_MS / 2);
    const { from, log, ticks } = round?.own.unconfirmed() ?? NOTHING_PLAYED;
    connection.send({
      from,
      log,
      ticks,
      edition: table?.edition ?? 0,
      epoch,
      seen: round?.mirror.count() ?? 0,
      visible: isVisible(),
      again,
    });
  }

  function step(): number {
    connection.step();
    if (now() >= lonelyAt && connection.standing() === 'open') {
      lonelyMs = Math.min(2 * lonelyMs, LAST_LONELY_MS);
      connection.rejoin();
    }
    if (!isSeated()) return connection.standing() === 'joining' ? SEND_MS : Infinity;
    round?.step(now(), handling);
    if (now() >= reportedAt + SEND_MS) report();
    const clock = round?.clockAt(now());
    return clock === undefined ? reportedAt + SEND_MS - now() : (Math.floor(clock) + 1 - clock) * TICK_MS;
  }

  return {
    join(code, ticket) {
      lonelyMs = FIRST_LONELY_MS;
      table = undefined;
      connection.join(code, ticket);
    },
    leave() {
      connection.leave();
      table = undefined;
    },
    askForRematch() {
      if (table?.stage === 'over') again = table.match;
    },
    setButton(button, isDown) {
      if (!round || !isSeated()) return;
      round.step(now(), handling);
      // Lag must not pay: no piece moves while time stands still.
      if (!isDown || !round.isStalled(now())) round.own.setButton(button, isDown);
    },
    setHandling(changes) {
      handling = resolveHandling(changes, handling);
    },
    step,
    view() {
      const standing = connection.standing();
      const clock = (isSeated() && round?.clockAt(now())) || 0;
      return {
        standing,
        table,
        countdown: clock < 0 ? Math.ceil((-clock * TICK_MS) / 1000 - 1e-6) || 1 : null,
        isCutOff: standing === 'returning' || (standing === 'open' && !!round?.isStalled(now())),
        wantsRematch: again === table?.match,
        handling,
      };
    },
    games: () => round?.games,
    ticket: connection.ticket,
  };
}
