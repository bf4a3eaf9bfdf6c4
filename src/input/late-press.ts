// People are still pressing when a screen changes. A press that was aimed at the screen before does nothing on the new
// one, until the hand has rested. What was aimed at it depends on how it went: if play stopped without the player
// asking, every key, button and touch that plays; if a tap changed the screen, a tap on the same place.
import { listen, stopAll, type Stop } from '../dom.js';
import type { OnlineStatus } from '../store/session/online-state.js';
import { areOnlyBotsLeft } from '../store/session/people-out.js';
import type { Session, SessionState } from '../store/session/types.js';

const REST_MS = 600;
/** Taps this near to each other are aimed at the same thing. */
const SAME_PLACE_PX = 24;
/** A change of screen this soon after a click is that click's doing. */
const CLICK_MS = 200;

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

const isPlaying = (state: SessionState): boolean => state.status === 'playing' && !areOnlyBotsLeft(state);

/** Online, one status has many screens. */
const screenOf = (state: SessionState): string =>
  `${state.status} ${isPlaying(state)} ${(state as Partial<OnlineStatus>).online?.screen}`;

/** One person's guard. It stops late touches and double clicks by itself; keys and gamepads ask it. */
export interface LatePressGuard {
  /** Whether a press of something that plays is late. One that is means that the hand has not rested yet. */
  isLate: () => boolean;
  /** Does something that the player has asked for. They expect the screen that follows, so it is not guarded. */
  deliberately: (action: () => void) => void;
  stop: Stop;
}

/** The guard of a session's screens inside `element`. */
export function createLatePressGuard(element: HTMLElement, session: Session): LatePressGuard {
  let stale: 'play' | Point | undefined;
  let restedAt = 0;
  let lastClick: { at: number; place: Point } | undefined;
  let isDeliberate = false;

  function onScreenChange(wasPlaying: boolean): void {
    const place = lastClick && performance.now() - lastClick.at < CLICK_MS ? lastClick.place : undefined;
    const aimedAt = place ?? (wasPlaying && !isDeliberate ? 'play' : undefined);
    // One screen may follow another before the hand has rested.
    if (!aimedAt && !isDeliberate && performance.now() < restedAt) return;
    stale = aimedAt;
    restedAt = performance.now() + REST_MS;
  }

  function isLate(place?: Point): boolean {
    if (!stale || isPlaying(session.getState()) || performance.now() >= restedAt) return false;
    const isStale =
      stale === 'play' ||
      (!!place && Math.hypot(place.clientX - stale.clientX, place.clientY - stale.clientY) < SAME_PLACE_PX);
    if (isStale) restedAt = performance.now() + REST_MS;
    // A touch somewhere else is aimed at the new screen, so the player has seen it.
    else if (place) stale = undefined;
    return isStale;
  }

  /** With its start prevented, a touch neither scrolls, zooms, slides nor clicks. */
  function onTouchStart(event: TouchEvent): void {
    if (isLate(event.changedTouches?.[0]) && event.cancelable) event.preventDefault();
  }

  /** A mouse does not play, so only the second click of a double one can be late. */
  function onMouse(event: MouseEvent): void {
    if (event.detail > 1 && stale !== 'play' && isLate(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click' && event.detail > 0 && (event.target as Element).closest('button')) {
      lastClick = { at: performance.now(), place: event };
    }
  }

  return {
    isLate: () => isLate(),
    deliberately(action) {
      isDeliberate = true;
      try {
        action();
      } finally {
        isDeliberate = false;
      }
    },
    stop: stopAll(
      session.subscribe((state, before) => {
        if (screenOf(state) === screenOf(before)) return;
        // Nobody asks for the end of a game, even if their tap on a button has brought it about.
        if (state.status === 'over' || areOnlyBotsLeft(state)) lastClick = undefined;
        onScreenChange(isPlaying(before));
      }),
      session.input.subscribe(
        ({ openSheet }, before) => openSheet !== before.openSheet && onScreenChange(false),
      ),
      listen(element, 'touchstart', onTouchStart, true),
      listen(element, 'mousedown', onMouse, true),
      listen(element, 'click', onMouse, true),
    ),
  };
}
