import type { CoachKeys } from '../input/coach-keys.js';
import type { Bindings, KeyMap } from '../input/key-map.js';
import { useKit } from './context.js';
import { useBindings } from './use-bindings.js';
import { useOverview } from './use-overview.js';

/** The keys in force for the game that a part belongs to, with its coach's, wherever in the page the part stands. */
export function useKitBindings(given?: KeyMap): (Bindings | CoachKeys)[number][] {
  const { store, root } = useKit();
  // The loop tells the store its keys only after mounting; the context has them on a server too.
  const loopKeys = useOverview(store, (overview) => overview.loopKeys);
  const coachKeys = useOverview(store, (overview) => overview.coaching?.keys);
  return [...useBindings(store, given ?? root?.keys ?? loopKeys), ...(coachKeys ?? [])];
}
