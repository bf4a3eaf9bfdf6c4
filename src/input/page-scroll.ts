// A game leaves the page's scrolling alone until somebody plays it.
import { hasFocus, listen, stopAll, type Stop } from '../dom.js';
import type { SessionStatus, Source } from '../store/session/types.js';

/** Marks a game as one that somebody is playing. Only then does the stylesheet keep its touches from the page. */
export const markPlayed = (element: HTMLElement): unknown => element.toggleAttribute('data-played', true);

/** Whether `markPlayed` has marked a game. */
export const isMarkedPlayed = (element: HTMLElement): boolean => element.hasAttribute('data-played');

/** Scrolls a played game into view as it starts. In play it takes the arrows and every touch, so the player could not. */
export function attachScrollIntoView(element: HTMLElement, session: Source<SessionStatus>): Stop {
  return stopAll(
    listen(element, 'pointerup', () => markPlayed(element)),
    session.subscribe(({ status }, before) => {
      const isStarting = status === 'playing' && before.status !== status;
      // jsdom cannot scroll.
      if (isStarting && hasFocus(element) && isMarkedPlayed(element))
        element.scrollIntoView?.({ block: 'nearest' });
    }),
  );
}
