import { readRows } from '../engine/core/field.js';
import { storeLinkOf } from '../store/link.js';
import type { GameStore } from '../store/types.js';
import { useOverview } from './use-overview.js';

/** The rows of a stack that pokes over the top, which the state's `board` leaves out. */
export const usePeak = (store: GameStore): string[] =>
  useOverview(store, () => {
    const { field } = storeLinkOf(store).play;
    return readRows(field, Math.min(field.top, 0), 0);
  });
