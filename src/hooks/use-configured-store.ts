import { useCallback, useMemo, useState } from 'react';
import { resolveOptions } from '../engine/options/setup.js';
import type { GameOptions } from '../engine/types.js';
import { choose, type Choices } from '../store/choices.js';
import { storeFrom } from '../store/game-store.js';
import { storeLinkOf } from '../store/link.js';
import type { Overview } from '../store/overview.js';
import type { GameStore } from '../store/types.js';
import type { Theme } from '../themes.js';
import { useBrowserLayoutEffect, useDefined } from './react-helpers.js';
import { useOverview } from './use-overview.js';

/** What `choices` comes to; undefined without it. */
export type Chosen = ReturnType<typeof choose> | undefined;

/**
 * The host's store, or else one that lives as long as the component, kept in step with the options and
 * with what the player picks among `choices`.
 */
export function useConfiguredStore(
  given: GameStore | undefined,
  props: GameOptions & { choices: Choices | boolean | undefined; theme: Theme | undefined },
): [GameStore, Chosen] {
  const defined = useDefined(props);
  const resolve = useCallback(
    (picks: Overview['picks']): [GameOptions, Chosen] => {
      const { choices, theme, ...own } = defined;
      const link = given ? storeLinkOf(given) : undefined;
      const options = link?.optionsWith(own) ?? own;
      if (!choices) return [options, undefined];
      const chosen = choose(link?.setupOf ?? resolveOptions, options, theme, choices, picks);
      const { rules, mode, startLevel } = chosen.selected;
      return [{ ...options, rules, mode, startLevel }, chosen];
    },
    [given, defined],
  );

  const [own, setOwn] = useState<GameStore>();
  const store = given || own || storeFrom(resolve({})[0]);
  if (!given && !own) setOwn(store);

  // A pick applies before React renders, so that a start in the same handler, or an autoStart, has it.
  useBrowserLayoutEffect(() => {
    const { configure, overview } = storeLinkOf(store);
    const apply = (): void => configure(resolve(overview.getState().picks)[0]);
    apply();
    return overview.subscribe((now, before) => now.picks !== before.picks && apply());
  }, [store, resolve]);

  const picks = useOverview(store, (overview) => overview.picks);
  return [store, useMemo(() => resolve(picks)[1], [resolve, picks])];
}
