import { useCallback, useSyncExternalStore } from 'react';
import { listen, stopAll } from '../../dom.js';
import { gamepadsOf } from '../../input/pad-inputs.js';
import { localPlayerSeats } from '../../store/session/players.js';
import type { Session } from '../../store/session/types.js';

/** Touch plays one seat. A page cannot ask whether a phone has a keyboard, so a pressed key is the proof. */
function lacksControls(session: Session): boolean {
  const others = localPlayerSeats(session.getState().players).length - 1;
  return (
    others > 0 &&
    // jsdom has no matchMedia.
    !!window.matchMedia?.('(pointer: coarse)').matches &&
    !session.input.getState().typedKeys &&
    gamepadsOf(window).filter(Boolean).length < others
  );
}

/** Whether a person in the match has nothing to play with, as far as the page can tell. A server cannot tell. */
export function useLacksControls(session: Session): boolean | undefined {
  const subscribe = useCallback(
    (onChange: () => void) =>
      stopAll(
        // Not on every change, as a round changes with each tick.
        session.subscribe(({ players }, before) => players !== before.players && onChange()),
        session.input.subscribe(onChange),
        listen(window, 'gamepadconnected', onChange),
        listen(window, 'gamepaddisconnected', onChange),
      ),
    [session],
  );
  return useSyncExternalStore(
    subscribe,
    () => lacksControls(session),
    () => undefined,
  );
}
