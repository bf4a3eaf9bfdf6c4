import type { ReactNode } from 'react';
import { useOnlineText } from '../../hooks/use-online-text.js';
import { Button } from '../shared/Button.js';
import { inPlay, MuteButton } from '../shared/ToolbarView.js';
import { useOnline, useOnlineView } from './context.js';

const FLAG_ICON = 'M6 21V4h12l-3 4.5 3 4.5H6';

/** The buttons beside one's own board. Where Pause would be, there is a way to give up. */
export function OnlineToolbar(): ReactNode {
  const { ask } = useOnline();
  const isInRound = useOnlineView(({ screen }) => !screen);
  return (
    <div className="tk-toolbar">
      <Button
        {...inPlay}
        icon={FLAG_ICON}
        aria-label={useOnlineText()('quit')}
        tabIndex={-1}
        disabled={!isInRound}
        onClick={() => ask(true)}
      />
      <MuteButton playing={isInRound} />
    </div>
  );
}
