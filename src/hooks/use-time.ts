import { useEffect, useMemo } from 'react';
import { storeLinkOf } from '../store/link.js';
import type { GameStore } from '../store/types.js';
import { useSlice } from './react-helpers.js';
import { useOverview } from './use-overview.js';

/** The seconds played, kept current: the clock would otherwise sleep while nothing happens on the board. */
export function useSeconds(store: GameStore | undefined, withDecimals: boolean): number {
  const whole = useOverview(store, ({ seconds }) => Math.floor(seconds));
  const exact = useSlice(withDecimals ? store : undefined, ({ ticks, tickRate }) => ticks / tickRate);
  useEffect(
    () => store && storeLinkOf(store).timekeeper.wakeFor(withDecimals ? 'decimals' : 'seconds'),
    [store, withDecimals],
  );
  return exact ?? whole ?? 0;
}

/** A game's pieces a second: as of the last lock, and over the whole game once it has ended. */
export function usePace(store: GameStore | undefined): number {
  const moment = useOverview(store, ({ stats, outcome }) => ({ stats, outcome }));
  return useMemo(() => {
    if (!store || !moment?.stats.pieces) return 0;
    const { ticks, tickRate } = store.getState();
    return ticks > 0 ? (moment.stats.pieces * tickRate) / ticks : 0;
  }, [store, moment]);
}
