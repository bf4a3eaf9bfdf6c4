import type { Stop } from '../../dom.js';
import type { Status } from '../../engine/types.js';
import { createTickTimer } from './tick-timer.js';

/** Why play is paused, if not by the player: they have gone away, or the host has set `paused`. */
export type PauseReason = 'away' | 'host';

/** What a clock drives: one game, or several that tick together. */
export interface ClockTarget {
  progress: () => { status: Status; ticks: number; tickRate: number };
  /** How many ticks remain until the next one on which something may happen. */
  ticksUntilNextEvent: () => number;
  tick: (count: number) => void;
  pause: () => void;
  /** Tells subscribers and listeners what has changed. */
  publish: () => void;
}

/** Keeps play in step with real time, counts down, and knows why play is paused. */
export interface Clock {
  /** Passes the overdue ticks, makes `change`, plans the next wake-up and publishes. The player's actions go through here. */
  update: (change?: () => void) => void;
  /** Forgets the time, the pause and any countdown of the last game. Call it inside `update`. */
  reset: () => void;
  /** Keeps the clock going until the returned function is called. */
  run: () => Stop;
  /** Also wakes on each whole second of play, or often enough for decimals, until the returned function is called. */
  wakeFor: (unit: 'seconds' | 'decimals') => Stop;
  /** The player's own pause. */
  pause: () => void;
  /** Pauses because the player has gone away. */
  autoPause: () => void;
  /** Keeps play paused until the returned function is called. That alone resumes nothing, as it may be an unmounting. */
  forcePause: () => Stop;
  isPauseForced: () => boolean;
  pausedBy: () => PauseReason | null;
  /** Counts seconds down and then makes `change`. A pause of any kind cancels it. Call it inside `update`. */
  countDown: (seconds: number, change: () => void) => void;
  /** The seconds that a countdown has left, or null. */
  countdown: () => number | null;
}

/** Often enough for decimals to look alive, and seldom enough to cost little. */
const DECIMALS_TICKS = 4;

/** A clock that is not running. */
export function createClock(target: ClockTarget): Clock {
  const timer = createTickTimer(update);
  /** How many callers want each of these. */
  const requests = { run: 0, seconds: 0, decimals: 0, forcePause: 0 };
  let pausedBy: PauseReason | null = null;
  let countdown: number | null = null;
  let countdownTimer: ReturnType<typeof setTimeout> | undefined;

  const isPlaying = (): boolean => target.progress().status === 'playing';

  function cancelCountdown(): void {
    clearTimeout(countdownTimer);
    countdown = null;
  }

  function countDown(seconds: number, change: () => void): void {
    cancelCountdown();
    if (seconds <= 0) return change();
    countdown = seconds;
    countdownTimer = setTimeout(() => update(() => countDown(seconds - 1, change)), 1000);
  }

  function pause(): void {
    cancelCountdown();
    target.pause();
  }

  function autoPause(): void {
    if (isPlaying()) pausedBy = 'away';
    pause();
  }

  function planWakeUp(): void {
    const { ticks, tickRate } = target.progress();
    const untilNextSecond = Math.ceil((Math.floor(ticks / tickRate) + 1) * tickRate) - ticks;
    const longest =
      requests.decimals > 0 ? DECIMALS_TICKS : requests.seconds > 0 ? untilNextSecond : Infinity;
    timer.plan(tickRate, Math.min(target.ticksUntilNextEvent(), longest));
  }

  function afterChange(): void {
    if (requests.forcePause > 0) {
      autoPause();
      // A host's dialog takes the focus before its `paused` arrives, so the host takes that pause over.
      if (pausedBy) pausedBy = 'host';
    }
    if (isPlaying()) {
      pausedBy = null;
      cancelCountdown();
    }
    if (requests.run > 0 && isPlaying()) planWakeUp();
    else timer.stop();
    target.publish();
  }

  function update(change?: () => void): void {
    try {
      target.tick(timer.takeTicks());
      change?.();
    } finally {
      afterChange();
    }
  }

  function request(what: keyof typeof requests): Stop {
    update(() => requests[what]++);
    return () =>
      update(() => {
        requests[what]--;
        if (what === 'run' && requests.run === 0) cancelCountdown();
      });
  }

  return {
    update,
    reset() {
      pausedBy = null;
      cancelCountdown();
      timer.stop();
    },
    run: () => request('run'),
    wakeFor: request,
    pause: () =>
      update(() => {
        if (countdown) pausedBy = null;
        pause();
      }),
    autoPause: () => update(autoPause),
    forcePause: () => request('forcePause'),
    isPauseForced: () => requests.forcePause > 0,
    pausedBy: () => pausedBy,
    countDown,
    countdown: () => countdown,
  };
}
