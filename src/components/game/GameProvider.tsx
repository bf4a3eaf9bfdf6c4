'use client';

import type { ReactNode } from 'react';
import type { Appearance } from '../../react/context.js';
import { OverrideContext } from '../../react/OverrideContext.js';
import { seatOf } from '../../store/session/seat.js';
import type { GameStore } from '../../store/session/types.js';
import { validColorScheme, validTheme } from '../shared/appearance.js';

/** The props of `GameProvider`. */
export interface GameProviderProps extends Appearance {
  /** The game that the parts inside show. Leave it out to set only their look and language. */
  store?: GameStore | undefined;
  children?: ReactNode;
}

/** Context only, with no element and no loop, so that a part can stand anywhere in the page. */
export function GameProvider({ store, theme, colorScheme, ...rest }: GameProviderProps): ReactNode {
  const seat = store ? seatOf(store) : undefined;
  return (
    <OverrideContext
      {...rest}
      seat={seat}
      theme={validTheme(theme)}
      colorScheme={validColorScheme(colorScheme)}
    />
  );
}
GameProvider.displayName = 'GameProvider';
