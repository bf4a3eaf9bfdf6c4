import type { Status } from '../engine/types.js';
import { createClock } from './clock.js';

/** What a timekeeper drives: one game, or several that share a clock. */
export interface Timed {
  progress: () => { status: Status; ticks: number; tickRate: number };
  /** How many ticks remain until the next one on which something may happen. */
  wait: () => number;
  tick: (count: number) => void;
  pause: () => void;
  resume: () => void;
  /** Tells subscribers and listeners what has changed. */
  publish: () => void;
}

/** Keeps play in step with real time, and knows why it stands still. */
export interface Timekeeper {
  /** Passes the overdue ticks, makes `change`, plans the next wake-up and publishes. Every change goes through here. */
  act: (change?: () => void) => void;
  /** Forgets the time and the pauses of the last game. Call it inside `act`. */
  reset: () => void;
  /** Keeps the clock going until the returned function is called. */
  keepTime: () => () => void;
  /** Wakes on each whole second of play too, until the returned function is called. */
  wakeEachSecond: () => () => void;
  /** Pauses for a reason other than the player's wish. */
  interrupt: () => void;
  /** Keeps play paused until the returned function is called. That alone resumes nothing, as it may be an unmounting. */
  block: () => () => void;
  isBlocked: () => boolean;
  /** Lets play go on after a block, unless the player had paused it. */
  resumeAfterBlock: () => void;
}

/** A timekeeper whose clock stands. */
export function createTimekeeper(timed: Timed): Timekeeper {
  const clock = createClock(act);
  /** How many callers want each of these. */
  const wanted = { time: 0, seconds: 0, block: 0 };
  /** Why play is paused, if not by the player's wish. */
  let pausedBy: 'interruption' | 'block' | null = null;

  const isPlaying = (): boolean => timed.progress().status === 'playing';

  function interrupt(): void {
    if (isPlaying()) pausedBy = 'interruption';
    timed.pause();
  }

  function planWake(): void {
    const { ticks, tickRate } = timed.progress();
    const untilNextSecond = Math.ceil((Math.floor(ticks / tickRate) + 1) * tickRate) - ticks;
    clock.plan(tickRate, Math.min(timed.wait(), wanted.seconds > 0 ? untilNextSecond : Infinity));
  }

  function settle(): void {
    if (wanted.block > 0) {
      interrupt();
      // A host's dialog takes the focus before its block arrives, so the block takes that pause over.
      if (pausedBy) pausedBy = 'block';
    }
    if (isPlaying()) pausedBy = null;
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
    return () => act(() => wanted[what]--);
  }

  return {
    act,
    reset() {
      pausedBy = null;
      clock.stop();
    },
    keepTime: () => want('time'),
    wakeEachSecond: () => want('seconds'),
    interrupt: () => act(interrupt),
    block: () => want('block'),
    isBlocked: () => wanted.block > 0,
    resumeAfterBlock: () => act(() => pausedBy === 'block' && timed.resume()),
  };
}
