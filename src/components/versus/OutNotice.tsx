import { useRef, type ReactNode } from 'react';
import { focus, hasFocus } from '../../dom.js';
import { useBrowserLayoutEffect } from '../../react/stable-values.js';
import { useSelector } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import type { LocalMatchSession } from '../../store/session/local-match-session.js';
import { focusGame } from '../controls/Button.js';
import { areOnlyBotsLeft } from '../../store/session/people-out.js';

/** The button that plays the rest of the round. It takes the game's focus, and hands it back when it goes. */
function SkipButton({ session }: { session: LocalMatchSession }): ReactNode {
  const text = useText();
  const element = useRef<HTMLButtonElement>(null);
  const isSkipping = useSelector(session, (state) => state.isSkipping);

  useBrowserLayoutEffect(() => {
    const button = element.current;
    const game = button?.closest<HTMLElement>('.tk-root');
    if (!button || !game) return;
    if (hasFocus(game)) focus(button);
    return () => void (hasFocus(button) && focusGame(button));
  }, []);

  function skip(): void {
    focusGame(element.current);
    session.skipRound();
  }

  return (
    <button type="button" className="tk-button tk-primary" disabled={isSkipping} onClick={skip} ref={element}>
      {text(isSkipping ? 'skipping' : 'skipRound')}
    </button>
  );
}

/** Tells people that only bots are left in the round, and offers to skip the rest. */
export function OutNotice({ session }: { session: LocalMatchSession }): ReactNode {
  const text = useText();
  const isShown = useSelector(session, areOnlyBotsLeft);
  return (
    <div className="tk-menu">
      {isShown && (
        <div className="tk-card tk-notice tk-out-notice">
          {text('youAreOut')}
          <SkipButton session={session} />
        </div>
      )}
    </div>
  );
}
