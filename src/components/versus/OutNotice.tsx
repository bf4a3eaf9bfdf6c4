import { useRef, type ReactNode } from 'react';
import { focus, GAMEPAD_PRESS, hasFocus, listen, windowOf } from '../../dom.js';
import { gamepadsOf } from '../../input/gamepad.js';
import { useBrowserLayoutEffect } from '../../react/stable-values.js';
import { useSelector } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import type { LocalMatchSession } from '../../store/session/local-match-session.js';
import { focusGame } from '../controls/Button.js';
import { areOnlyBotsLeft } from './people-out.js';
import { useHandsOff } from './use-hands-off.js';

/** The button that plays the rest of the round. It does nothing until the player has stopped pressing. */
function SkipButton({ session }: { session: LocalMatchSession }): ReactNode {
  const text = useText();
  const element = useRef<HTMLButtonElement>(null);
  const isSkipping = useSelector(session, (state) => state.isSkipping);
  const isReady = useHandsOff(element) && !isSkipping;

  useBrowserLayoutEffect(() => {
    const button = element.current;
    const game = button?.closest<HTMLElement>('.tk-root');
    if (!button || !game || !isReady) return;
    if (hasFocus(game)) focus(button);
    // While a round is on, a gamepad works no menus, so the button listens for its A.
    return listen(game, GAMEPAD_PRESS, () => {
      if (gamepadsOf(windowOf(game)).some(({ buttons }) => buttons[0]?.pressed)) button.click();
    });
  }, [isReady]);

  // The focus would go with the button, and the keys with it.
  useBrowserLayoutEffect(() => {
    const button = element.current;
    return () => void (button && hasFocus(button) && focusGame(button));
  }, []);

  function skip(): void {
    if (!isReady) return;
    focusGame(element.current);
    session.skipRound();
  }

  return (
    <button
      type="button"
      className="tk-button tk-primary"
      aria-disabled={!isReady}
      onClick={skip}
      ref={element}
    >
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
