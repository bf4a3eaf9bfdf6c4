// The matches of one room. It alone decides attacks and results, and trusts nothing that a page says.
import { LONGEST_STEP } from '../../engine/match/online.js';
import { resolveMatchOptions } from '../../engine/match/round.js';
import { checkWins, createSeries, withAttack, withRound } from '../../engine/match/series.js';
import type { MatchOptions } from '../../engine/match/types.js';
import { PATIENCE_MS, TICK_MS, type Refusal, type Stage, type Table, type Verdict } from '../protocol.js';
import { conclude, createBout, isUntouched, judge, moveClock, type Bout } from './bout.js';
import { createChair, note, retell, tell, type Chair, type Guest } from './chair.js';
import { readReport } from './check-report.js';
import { cleanName } from './names.js';

/** What a referee needs of its room. */
export interface RefereeOptions extends Pick<MatchOptions, 'rules' | 'startLevel'> {
  wins: number;
  /** A steady time in milliseconds. */
  now: () => number;
  newSeed: () => number | string;
  onMatchOver: (verdict: Verdict, names: readonly string[], guests: readonly Guest[]) => void;
  /** A player has left a match that had begun, so the room takes nobody else. */
  onClose: () => void;
}

/** A referee. It ignores a guest who has no seat. */
export interface Referee {
  /** Seats a guest, and returns whether there was room. */
  admit: (guest: Guest) => boolean;
  hear: (guest: Guest, message: unknown) => void;
  /** A guest is back on a new connection. */
  welcomeBack: (guest: Guest) => void;
  /** A guest has gone for good. */
  release: (guest: Guest) => void;
  /** Call it every `SEND_MS`. */
  pass: () => void;
}

/** For how long the opponent's name, or the result of a round, stands before the countdown. */
const PAUSE_MS = 2000;
const COUNTDOWN_TICKS = 180;
/** A page that has sent nothing for this long is shown as cut off, and no round starts with it. */
const SILENT_MS = 1500;
/** Until a match begins, a seat is not kept for long: somebody else may be waiting for it. */
const LOBBY_PATIENCE_MS = 5000;
/** For how long a room stays open for a rematch. */
const LINGER_MS = 300_000;

/** A referee with two free seats. Throws a `TetrominoError` that names a bad option. */
export function createReferee(options: RefereeOptions): Referee {
  const { rules, startLevel, now } = options;
  const wins = checkWins(options.wins);
  resolveMatchOptions({ rules, startLevel });

  const chairs: (Chair | undefined)[] = [undefined, undefined];
  let lastNow = now();
  /** The room's own time, which leaves out what a stalled process has lost. */
  let time = 0;
  let stage: Stage = 'waiting';
  let stageAt = 0;
  let match = 1;
  let names: readonly string[] = ['', ''];
  let series = createSeries(2, wins);
  let roundWinner: number | null = null;
  let verdict: Verdict | null = null;
  let bout: Bout | undefined;

  const seatOf = (guest: Guest): number => chairs.findIndex((chair) => chair?.guest === guest);

  function presenceOf(chair: Chair | undefined): Table['opponent'] {
    if (!chair) return 'gone';
    if (time - chair.heardAt > SILENT_MS) return 'silent';
    return chair.visible || stage === 'over' ? 'here' : 'hidden';
  }

  function tellSeat(seat: number): void {
    const [chair, other] = [chairs[seat], chairs[1 - seat]];
    const opponent = presenceOf(other);
    const rematchOffered = other?.again === match;
    const table = {
      seat,
      stage,
      match,
      names,
      wins,
      tallies: series.tallies,
      roundWinner,
      verdict,
      opponent,
      rematchOffered,
    };
    if (chair) tell(chair, table, bout, time);
  }

  function enter(next: Stage): void {
    stage = next;
    stageAt = time;
    for (const chair of chairs) if (chair) chair.hiddenFor = 0;
  }

  function noteArrivals(): void {
    names = chairs.map((chair) => cleanName(chair?.guest.name));
    enter(chairs.every(Boolean) ? 'found' : 'waiting');
  }

  /** Has these seats' pages start over from the server's boards. */
  function resync(seats: readonly number[]): void {
    for (const [seat, chair] of chairs.entries()) if (chair && seats.includes(seat)) chair.epoch++;
  }

  function beginRound(): void {
    const setups = resolveMatchOptions({ rules, startLevel, seed: options.newSeed() });
    bout = createBout(setups, -COUNTDOWN_TICKS, (from, rows) => (series = withAttack(series, from, rows)));
    resync([0, 1]);
    enter('round');
  }

  function endMatch(winner: number, forfeited: number | null): void {
    verdict = { winner, forfeited, replays: series.replays };
    enter('over');
    options.onMatchOver(
      verdict,
      names,
      chairs.flatMap((chair) => chair?.guest ?? []),
    );
  }

  /** Ends the round if it is decided, and with it the match if that is. A forfeit decides both. */
  function decide(forfeited: number | null): void {
    const ending = bout && stage === 'round' && conclude(bout, forfeited);
    if (bout && ending) {
      roundWinner = ending.winner;
      series = withRound(series, bout.lanes, ending);
      resync([0, 1]);
      enter('between');
    }
    if (stage !== 'between') return;
    if (forfeited !== null) endMatch(1 - forfeited, forfeited);
    else if (series.winner !== null) endMatch(series.winner, null);
  }

  function vacate(seat: number, reason?: Refusal): void {
    const chair = chairs[seat];
    if (!chair) return;
    decide(seat);
    chairs[seat] = undefined;
    if (bout) options.onClose();
    else noteArrivals();
    if (reason) chair.guest.dismiss(reason);
  }

  function keepUp(): void {
    const before = lastNow;
    lastNow = now();
    const elapsed = Math.min(lastNow - before, (LONGEST_STEP - 1) * TICK_MS);
    time += elapsed;
    for (const chair of chairs) if (chair && !chair.visible) chair.hiddenFor += elapsed;
    if (!bout || stage !== 'round') return;
    resync(moveClock(bout, Math.floor((time - stageAt) / TICK_MS) - COUNTDOWN_TICKS));
    decide(null);
  }

  /** Why a seat is no longer kept, if it is not. */
  function lapseOf({ heardAt, hiddenFor }: Chair): Refusal | undefined {
    if (!bout && time - heardAt >= LOBBY_PATIENCE_MS) return 'gone';
    const isHoldingUp = (stage === 'found' || stage === 'between') && hiddenFor >= PATIENCE_MS;
    const hasLingered = stage === 'over' && time - stageAt >= LINGER_MS;
    return time - heardAt >= PATIENCE_MS || isHoldingUp || hasLingered ? 'absent' : undefined;
  }

  /** Two who press nothing have the same pieces, and would draw for ever. */
  function abandon(): void {
    enter('over');
    vacate(0, 'absent');
    vacate(1, 'absent');
  }

  function moveOn(): void {
    if (bout && stage === 'between' && roundWinner === null && isUntouched(bout)) return abandon();
    if (stage === 'over' && chairs.every((chair) => chair?.again === match)) {
      match++;
      series = createSeries(2, wins);
      verdict = null;
      enter('found');
    }
    const isDue = (stage === 'found' || stage === 'between') && time - stageAt >= PAUSE_MS;
    if (isDue && chairs.every((chair) => presenceOf(chair) === 'here')) beginRound();
  }

  return {
    admit(guest) {
      const seat = chairs.indexOf(undefined);
      if (seat < 0 || bout) return false;
      keepUp();
      chairs[seat] = createChair(guest, time);
      noteArrivals();
      return true;
    },
    hear(guest, message) {
      const seat = seatOf(guest);
      const chair = chairs[seat];
      if (!chair) return;
      keepUp();
      const report = readReport(message);
      if (!report || !note(chair, report, time)) return vacate(seat, 'expelled');
      if (!bout || stage !== 'round' || report.epoch !== chair.epoch) return;

      const before = series;
      const offence = judge(bout, seat, report);
      if (offence === 'malformed') return vacate(seat, 'expelled');
      decide(offence ? seat : null);
      // Garbage does not wait for the next pass.
      if (series !== before) tellSeat(1 - seat);
    },
    welcomeBack(guest) {
      const chair = chairs[seatOf(guest)];
      if (chair) retell(chair, time);
    },
    release: (guest) => vacate(seatOf(guest)),
    pass() {
      keepUp();
      chairs.forEach((chair, seat) => {
        const lapse = chair && lapseOf(chair);
        if (lapse) vacate(seat, lapse);
      });
      moveOn();
      tellSeat(0);
      tellSeat(1);
    },
  };
}
