import type { Status } from '../engine/types.js';
import { createClock } from './clock.js';

/** What a timekeeper drives: one game, or several that share a clock. */
export interface Timed {
  progress: () => { status: Status; ticks: number; tickRate: number };
  /** How many ticks remain until the next one on which something may happen. */
  wait: () => number;
  tick: (count: number) => void;
  pause: () => void;
  /** Tells subscribers and listeners what has changed. */
  publish: () => void;
}

/** Keeps play in step with real time, and knows why it stands still. */
export interface Timekeeper {
  /** Passes the overdue ticks, makes `change`, plans the next wake-up and publishes. Every change goes through here. */
  act: (change?: () => void) => void;
  /** Forgets the time, the pauses and any countdown of the last game. Call it inside `act`. */
  reset: () => void;
  /** Keeps the clock going until the returned function is called. */
  keepTime: () => () => void;
  /** Wakes on each whole second of play too, or often enough for decimals, until the returned function is called. */
  wakeFor: (unit: 'seconds' | 'decimals') => () => void;
  /** Pauses for a reason other than the player's wish. */
  interrupt: () => void;
  /** Keeps play paused until the returned function is called. That alone resumes nothing, as it may be an unmounting. */
  block: () => () => void;
  isBlocked: () => boolean;
  /** Whether a block has paused play, rather than the player, so that it should go on when the block is gone. */
  wasBlocked: () => boolean;
  /** Counts seconds down and then makes `change`. A pause of any kind calls it off. Call it inside `act`. */
  countDown: (seconds: number, change: () => void) => void;
  /** The seconds that a countdown has left, or null. */
  secondsLeft: () => number | null;
  /** The player's own pause. */
  pause: () => void;
}

/** Often enough for decimals to look alive, and seldom enough to cost little. */
const DECIMALS_TICKS = 4;

/** A timekeeper whose clock stands. */
export function createTimekeeper(timed: Timed): Timekeeper {
  const clock = createClock(act);
  /** How many callers want each of these. */
  const wanted = { time: 0, seconds: 0, decimals: 0, block: 0 };
  /** Why play is paused, if not by the player's wish. */
  let pausedBy: 'interruption' | 'block' | null = null;
  let secondsLeft: number | null = null;
  let countdownTimer: ReturnType<typeof setTimeout> | undefined;

  const isPlaying = (): boolean => timed.progress().status === 'playing';

  function callOff(): void {
    clearTimeout(countdownTimer);
    secondsLeft = null;
  }

  function countDown(seconds: number, change: () => void): void {
    callOff();
    if (seconds <= 0) return change();
    secondsLeft = seconds;
    countdownTimer = setTimeout(() => act(() => countDown(seconds - 1, change)), 1000);
  }

  function pause(): void {
    callOff();
    timed.pause();
  }

  function interrupt(): void {
    if (isPlaying()) pausedBy = 'interruption';
    pause();
  }

  function planWake(): void {
    const { ticks, tickRate } = timed.progress();
    const untilNextSecond = Math.ceil((Math.floor(ticks / tickRate) + 1) * tickRate) - ticks;
    const longest = wanted.decimals > 0 ? DECIMALS_TICKS : wanted.seconds > 0 ? untilNextSecond : Infinity;
    clock.plan(tickRate, Math.min(timed.wait(), longest));
  }

  function settle(): void {
    if (wanted.block > 0) {
      interrupt();
      // A host's dialog takes the focus before its block arrives, so the block takes that pause over.
      if (pausedBy) pausedBy = 'block';
    }
    if (isPlaying()) {
      pausedBy = null;
      callOff();
    }
    if (wanted.time > 0 && isPlaying()) planWake();
    else clock.stop();
    timed.publish();
  }

  function act(change?: () => void): void {
    try {
      timed.tick(clock.takeTicks());
      change?.();
    } finally {
      settle();
    }
  }

  function want(what: keyof typeof wanted): () => void {
    act(() => wanted[what]++);
    return () =>
      act(() => {
        wanted[what]--;
        if (what === 'time' && wanted.time === 0) callOff();
      });
  }

  return {
    act,
    reset() {
      pausedBy = null;
      callOff();
      clock.stop();
    },
    keepTime: () => want('time'),
    wakeFor: want,
    interrupt: () => act(interrupt),
    block: () => want('block'),
    isBlocked: () => wanted.block > 0,
    wasBlocked: () => pausedBy === 'block' && wanted.block === 0,
    countDown,
    secondsLeft: () => secondsLeft,
    pause: () =>
      act(() => {
        if (secondsLeft) pausedBy = null;
        pause();
      }),
  };
}
