import { storeLinkOf } from '../store/link.js';
import type { MatchSource } from '../store/match/types.js';
import { shelfOf, type Persist } from '../store/persist/index.js';
import { keepProfile } from '../store/persist/keep-profile.js';
import { useBrowserLayoutEffect, useLatest } from './react-helpers.js';
import { useOverview } from './use-overview.js';

/** Keeps the first seat's settings under `persist`, and gives every seat their handling and their guard against late drops. */
export function useMatchSettings({ seats }: MatchSource, persist: Persist | undefined): void {
  const latest = useLatest(persist);
  const key = typeof persist === 'object' ? persist?.key : persist;
  // `key` stands for the prop, whose object may be new on every render.
  useBrowserLayoutEffect(() => {
    if (!latest.current) return;
    const shelf = shelfOf(seats[0], latest.current);
    // A game of `Tetris` may have the same key, and its scores are none of a match's business.
    const scores = { ...shelf.scores, read: () => undefined, write: () => undefined };
    return keepProfile(seats[0], { ...shelf, scores });
  }, [seats, key, latest]);

  const shared = useOverview(seats[0], ({ settings: { handling, dropGuard } }) => ({ handling, dropGuard }));
  useBrowserLayoutEffect(() => {
    for (const seat of seats.slice(1)) storeLinkOf(seat).update({ settings: shared });
  }, [seats, shared]);
}
