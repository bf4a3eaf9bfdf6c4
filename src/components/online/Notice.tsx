import type { ReactNode } from 'react';
import { useLastDevice } from '../controls/use-devices.js';
import { useHasFocus } from './use-has-focus.js';
import { useSelector } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import { useBrowserLayoutEffect } from '../../react/stable-values.js';
import { Button, focusGame, leavesFocus } from '../controls/Button.js';
import { useLiveRegion } from '../shared/use-live-region.js';
import { usePlayerNames } from '../../react/use-match-session.js';
import { useOnlineSession, useOnlineView } from './use-online.js';
import { headlineOf, statusTextOf } from './describe.js';

/** Speaks a sentence whenever it changes. */
function Speech({ sentence }: { sentence: string | undefined }): ReactNode {
  const [region, say] = useLiveRegion();
  useBrowserLayoutEffect(() => void (sentence && say(sentence)), [sentence]);
  return region;
}

/** Asks whether to give up. The round keeps running behind it, and keeps the keyboard focus. */
function GiveUp(): ReactNode {
  const text = useText();
  const { setConfirmingQuit, resign } = useOnlineSession();
  return (
    <div className="tk-actions">
      {(
        [
          ['keepPlaying', () => setConfirmingQuit(false)],
          ['quit', resign],
        ] as const
      ).map(([label, action]) => (
        <Button
          key={label}
          {...leavesFocus}
          onClick={({ currentTarget }) => {
            focusGame(currentTarget);
            action();
          }}
        >
          {text(label)}
        </Button>
      ))}
    </div>
  );
}

/** What a player must know above the boards of a round, or above a sheet that hides the result. It also speaks what the screens say. */
export function Notice({ root }: { root: HTMLElement | null }): ReactNode {
  const text = useText();
  const names = usePlayerNames();
  const view = useOnlineView();
  const { input, actions } = useOnlineSession();
  const hasSheet = useSelector(input, ({ openSheet }) => !!openSheet);
  const byTouch = useLastDevice() === 'touch';
  const lacksKeys = !useHasFocus(root) && !byTouch;
  const { screen, isConfirmingQuit, isReconnecting, rematchOffered, wantsRematch, opponent } = view.online;
  const isOfferHidden =
    screen === 'over' && hasSheet && rematchOffered && !wantsRematch && opponent !== 'gone';

  let notice = statusTextOf(text, view, names);
  if (isConfirmingQuit) notice = text('noPause');
  else if (!screen && !isReconnecting && lacksKeys) notice = text('stillRunning');
  // The match's announcer already speaks a round's result, and the idle screen needs no announcement.
  const headline = screen === 'between' || screen === 'idle' ? undefined : headlineOf(text, view, names);

  return (
    <div className="tk-menu">
      {!screen && notice && (
        <div className="tk-card tk-notice tk-name">
          {notice}
          {isConfirmingQuit && <GiveUp />}
        </div>
      )}
      {isOfferHidden && (
        <div className="tk-card tk-notice tk-rematch-notice">
          <span className="tk-name">{notice}</span>
          <Button className="tk-primary" onClick={actions.play}>
            {text('rematch')}
          </Button>
        </div>
      )}
      <Speech sentence={headline} />
      <Speech sentence={notice} />
    </div>
  );
}
