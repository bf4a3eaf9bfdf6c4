import { useRef, type ReactNode } from 'react';
import { useLastInput } from '../../hooks/use-devices.js';
import { useHasKeys } from '../../hooks/use-has-keys.js';
import { useOnlineText } from '../../hooks/use-online-text.js';
import { useBrowserLayoutEffect } from '../../hooks/react-helpers.js';
import { Button, focusGame, leavesFocus } from '../shared/Button.js';
import { useSpeech } from '../shared/use-speech.js';
import { useNames } from '../versus/context.js';
import { useOnline, useOnlineView } from './context.js';
import { headlineOf, remarkOf } from './describe.js';

/** Speaks a sentence whenever it changes. */
function Speech({ sentence }: { sentence: string | undefined }): ReactNode {
  const [region, say] = useSpeech();
  useBrowserLayoutEffect(() => void (sentence && say(sentence)), [sentence]);
  return region;
}

/** The question whether to give up. The round goes on under it, and keeps the keys. */
function GiveUp(): ReactNode {
  const text = useOnlineText();
  const { ask, leave } = useOnline();
  return (
    <div className="tk-actions">
      {(
        [
          ['keepPlaying', () => ask(false)],
          ['quit', leave],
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

/** What a player must know in a round, above the boards. It also speaks what the screens say. */
export function Notice({ root }: { root: HTMLElement | undefined }): ReactNode {
  const text = useOnlineText();
  const names = useNames();
  const view = useOnlineView((all) => all);
  const element = useRef<HTMLDivElement>(null);
  const byTouch = useLastInput(element) === 'touch';
  const lacksKeys = !useHasKeys(root) && !byTouch;
  const { screen, isAsking, isCutOff } = view;

  let notice = remarkOf(text, view, names);
  if (isAsking) notice = text('noPause');
  else if (!screen && !isCutOff && lacksKeys) notice = text('stillRunning');
  // A round's result is the match announcer's, and a page that has just loaded has nothing to tell.
  const headline = screen === 'between' || screen === 'idle' ? undefined : headlineOf(text, view, names);

  return (
    <div className="tk-menu" ref={element}>
      {!screen && notice && (
        <div className="tk-card tk-notice tk-name">
          {notice}
          {isAsking && <GiveUp />}
        </div>
      )}
      <Speech sentence={headline} />
      <Speech sentence={notice} />
    </div>
  );
}
