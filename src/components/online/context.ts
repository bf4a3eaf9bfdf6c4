import { useSlice } from '../../hooks/react-helpers.js';
import type { OnlineStore } from '../../store/online/online-store.js';
import type { OnlineView } from '../../store/online/view.js';
import { useMatchKit } from '../versus/context.js';

/** The store of the `OnlineVersus` around a piece. */
export const useOnline = (): OnlineStore => useMatchKit().match as OnlineStore;

/** A slice of its view. */
export const useOnlineView = <Slice>(selector: (view: OnlineView) => Slice): Slice =>
  useSlice(useOnline(), selector) as Slice;
