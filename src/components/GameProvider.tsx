'use client';

import { useMemo, type ReactNode } from 'react';
import { KitContext, useKit, type Appearance, type Kit } from '../hooks/context.js';
import { useDefined } from '../hooks/react-helpers.js';
import type { GameStore } from '../store/types.js';
import { validColorScheme, validTheme } from './shared/appearance.js';

/** The props of `GameProvider`. */
export interface GameProviderProps extends Appearance {
  /** The game that the parts inside show. Leave it out to set only their look and language. */
  store?: GameStore | undefined;
  children?: ReactNode;
}

/** Lays its defined props over those of the provider above. */
export function KitProvider({
  store,
  renderCell,
  children,
  ...data
}: Kit & { children?: ReactNode }): ReactNode {
  const above = useKit();
  const defined = useDefined(data);
  const kit = useMemo(() => {
    const isOtherGame = !!store && store !== above.store;
    return {
      ...above,
      ...(isOtherGame && { store, root: undefined }),
      ...(renderCell && { renderCell }),
      ...defined,
    };
  }, [above, defined, store, renderCell]);
  return <KitContext.Provider value={kit}>{children}</KitContext.Provider>;
}

/** Context only, with no element and no loop, so that a part can stand anywhere in the page. */
export function GameProvider({ theme, colorScheme, ...rest }: GameProviderProps): ReactNode {
  return <KitProvider {...rest} theme={validTheme(theme)} colorScheme={validColorScheme(colorScheme)} />;
}
GameProvider.displayName = 'GameProvider';
