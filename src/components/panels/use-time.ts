import { useEffect, useMemo } from 'react';
import type { Seat } from '../../store/session/types.js';
import { useSelector, useSummary } from '../../react/use-selector.js';

/** The seconds played, kept current: the clock would otherwise sleep while nothing happens on the board. */
export function useSeconds(seat: Seat | undefined, withDecimals: boolean): number {
  const whole = useSummary(seat, ({ seconds }) => Math.floor(seconds));
  const exact = useSelector(
    withDecimals ? seat?.store : undefined,
    ({ ticks, tickRate }) => ticks / tickRate,
  );
  useEffect(() => seat?.session.clock?.wakeFor(withDecimals ? 'decimals' : 'seconds'), [seat, withDecimals]);
  return exact ?? whole ?? 0;
}

/** A game's pieces a second: as of the last lock, and over the whole game once it has ended. */
export function usePace(seat: Seat | undefined): number {
  const moment = useSummary(seat, ({ stats, outcome }) => ({ stats, outcome }));
  return useMemo(() => {
    if (!seat || !moment?.stats.pieces) return 0;
    const { ticks, tickRate } = seat.store.getState();
    return ticks > 0 ? (moment.stats.pieces * tickRate) / ticks : 0;
  }, [seat, moment]);
}
