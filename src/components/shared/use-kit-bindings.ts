import { useKit } from '../../hooks/context.js';
import { useBindings } from '../../hooks/use-bindings.js';
import { useExtras } from '../../hooks/use-internals.js';
import type { Bindings, KeyMap } from '../../input/key-map.js';

/** The keys in force for the game that a part belongs to, wherever in the page the part stands. */
export function useKitBindings(given?: KeyMap): Bindings {
  const { store, keys } = useKit();
  // The loop tells the store its keys only after mounting; the context has them on a server too.
  const loopKeys = useExtras(store, (extras) => extras.hostKeys);
  return useBindings(store, given ?? keys ?? loopKeys);
}
