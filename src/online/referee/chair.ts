// What the referee knows of one player's page, and what it has told that page.
import { reuse } from '../../engine/equal.js';
import { PATIENCE_MS, SEND_MS, type Refusal, type Report, type Table, type Update } from '../protocol.js';
import { boardsOf, pulseOf, type Bout } from './bout.js';

/** A player, as whoever carries the messages presents them. */
export interface Guest {
  readonly name: unknown;
  send: (update: Update) => void;
  /** The referee has given the seat up. */
  dismiss: (reason: Refusal) => void;
}

/** A guest in a seat. */
export interface Chair {
  readonly guest: Guest;
  heardAt: number;
  /** How many more messages it may send at once. */
  credit: number;
  visible: boolean;
  /** For how long it has been hidden, in all, since the match last moved on. */
  hiddenFor: number;
  again: number;
  seen: number;
  epoch: number;
  edition: number;
  table?: Omit<Table, 'edition'>;
  /** What has been sent, whether or not it arrived. */
  told: { epoch: number; edition: number; at: number };
}

/** A page sends a little faster than the server counts when its clock does. */
const MESSAGES_PER_MS = 1.2 / SEND_MS;
const MOST_CREDIT = PATIENCE_MS * MESSAGES_PER_MS;
/** Boards can be long, so a page that says it lacks them gets them no more often than this. */
const RESEND_MS = 1000;

/** The chair of someone who has just come. */
export const createChair = (guest: Guest, time: number): Chair => ({
  guest,
  heardAt: time,
  credit: MOST_CREDIT,
  visible: false,
  hiddenFor: 0,
  again: 0,
  seen: 0,
  epoch: 0,
  edition: 0,
  told: { epoch: 0, edition: 0, at: time },
});

/** Has the table and the boards sent again. */
export function retell(chair: Chair, time: number): void {
  chair.told = { epoch: 0, edition: 0, at: time };
}

/** Notes a report. Returns false if it came sooner than any backlog explains. */
export function note(chair: Chair, report: Report, time: number): boolean {
  chair.credit = Math.min(chair.credit + (time - chair.heardAt) * MESSAGES_PER_MS, MOST_CREDIT) - 1;
  chair.heardAt = time;
  chair.visible = report.visible;
  chair.again = Math.max(chair.again, report.again);
  if (report.epoch === chair.epoch) chair.seen = report.seen;
  const isBehind = report.epoch !== chair.epoch || report.edition !== chair.edition;
  if (isBehind && time - chair.told.at >= RESEND_MS) retell(chair, time);
  return chair.credit >= 0;
}

/** Sends a page what it lacks. */
export function tell(
  chair: Chair,
  table: Omit<Table, 'edition'>,
  bout: Bout | undefined,
  time: number,
): void {
  if (reuse(chair.table, table) === table) {
    chair.table = table;
    chair.edition++;
  }
  const { epoch, edition, told } = chair;
  const { seat, stage } = table;
  const update: Update = { epoch };
  if (edition !== told.edition) update.table = { ...table, edition };
  if (bout && epoch !== told.epoch) {
    update.boards = boardsOf(bout, stage !== 'round');
    chair.seen = update.boards.counts[1 - seat];
  }
  if (bout && stage === 'round') update.pulse = pulseOf(bout, seat, chair.seen);
  if (update.table || update.boards) chair.told = { epoch, edition, at: time };
  chair.guest.send(update);
}
