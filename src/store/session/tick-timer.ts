/** Turns real time into ticks, and sleeps through those on which nothing happens. */
export interface TickTimer {
  /** Runs at this rate and wakes after `wait` more ticks. Starts the timer if it is stopped. */
  plan: (tickRate: number, wait: number) => void;
  stop: () => void;
  /** The ticks that have come due since the last call. */
  takeTicks: () => number;
}

/** Time lost beyond this, to a busy or sleeping machine, is dropped rather than caught up. */
const MAX_LATE_MS = 250;

/** A stopped timer. It calls `wake` when the planned tick is due. */
export function createTickTimer(wake: () => void): TickTimer {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Ticks a second, or 0 while it is stopped. */
  let rate = 0;
  let origin = 0;
  let taken = 0;
  let plannedTick = 0;

  const lateness = (): number => performance.now() - origin - (plannedTick * 1000) / rate;

  function onTimeout(): void {
    timer = undefined;
    // The planned tick counts as due: a timeout may fire a little early, or be a fake one under a real `performance`.
    origin += Math.min(lateness(), 0);
    wake();
  }

  return {
    plan(tickRate, wait) {
      if (!rate) {
        rate = tickRate;
        origin = performance.now();
        taken = 0;
      }
      if (timer !== undefined && plannedTick === taken + wait) return;
      clearTimeout(timer);
      plannedTick = taken + wait;
      timer = setTimeout(onTimeout, Math.max(Math.ceil(-lateness() - 1e-6), 0));
    },
    stop() {
      clearTimeout(timer);
      timer = undefined;
      rate = 0;
    },
    takeTicks() {
      if (!rate) return 0;
      origin += Math.max(lateness() - MAX_LATE_MS, 0);
      const ticks = Math.max(Math.floor(((performance.now() - origin) * rate) / 1000 + 1e-6) - taken, 0);
      taken += ticks;
      return ticks;
    },
  };
}
