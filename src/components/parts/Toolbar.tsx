'use client';

import { useStore } from '../../hooks/context.js';
import { useOverview } from '../../hooks/use-overview.js';
import { isLive } from '../../input/controls.js';
import { part, type DivProps } from '../shared/part.js';
import { ToolbarView } from '../shared/ToolbarView.js';

/** A pause button, and a mute button where the game has sound. */
export const Toolbar = part<DivProps>('Toolbar', function Toolbar(props, ref) {
  return <ToolbarView {...props} playing={useOverview(useStore('<Toolbar>'), isLive)} ref={ref} />;
});
