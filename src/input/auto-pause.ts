import { focus, hasFocus, listen, stopAll, windowOf, type Stop } from '../dom.js';
import type { Clock } from '../store/session/clock.js';
import { isLive } from '../store/session/is-live.js';
import type { SessionState, Source } from '../store/session/types.js';

/** The longest wait for the end of a click: some, on a native menu for one, never report it. */
const CLICK_WAIT_MS = 2000;

/** The games that had the focus when they paused, and get it back on resuming, even after being hidden. */
const refocusOnResume = new WeakSet<Element>();

/**
 * Runs the clock while the player is there, pauses when they leave, and gives the focus back on resuming
 * to a game that had it.
 */
export function attachAutoPause(element: HTMLElement, session: Source<SessionState>, clock: Clock): Stop {
  const page = element.ownerDocument;
  const view = windowOf(element);
  /** Undefined while a click that took the focus away is under way. */
  let stopClock: Stop | undefined = clock.run();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let mouseIsDown = false;
  /** What last took the focus, if that was inside the game. */
  let focused: Element | null = null;

  const isRunning = (): boolean => isLive(session.getState());
  const isMidClick = (): boolean => !stopClock;
  const isHere = (): boolean => isMidClick() || hasFocus(element);

  function noteFocus(): void {
    focused = element.querySelector(':focus');
  }

  function later(work: () => void, delay?: number): void {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function leave(): void {
    if (!isRunning()) return;
    clock.autoPause();
    // A countdown to the start that is cancelled leaves nothing to resume.
    if (session.getState().status === 'paused') refocusOnResume.add(element);
  }

  function endClick(): void {
    if (!isMidClick()) return;
    if (!hasFocus(element)) leave();
    stopClock = clock.run();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!isRunning() || element.contains(relatedTarget as Node | null)) return;
    if (!mouseIsDown) return leave();
    // The click may be on the host's own Pause button. Pausing now would turn that into Resume
    // before the click arrives, so the game only stands still until then.
    const stop = stopClock;
    stopClock = undefined;
    stop?.();
    later(endClick, CLICK_WAIT_MS);
  }

  function onMouseUp(): void {
    mouseIsDown = false;
    if (isMidClick()) later(endClick);
  }

  function takeFocusBack(): void {
    focus(element);
    // A modal dialog keeps the focus until it has closed, which may be later in the same task.
    if (!hasFocus(element) && !isMidClick()) later(() => isRunning() && focus(element));
  }

  function pauseIfHidden(): void {
    if (page.visibilityState === 'hidden') clock.autoPause();
  }

  /** The focus goes with an element that is removed, and most browsers send no event for that. */
  function pauseIfFocusVanished(): void {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (hasFocus(element)) return;
    leave();
    if (page.activeElement === page.body) focus(element);
  }

  function onPlay(): void {
    // With the focus on an overlay's button, this moves it before the overlay goes.
    if (refocusOnResume.delete(element) || isHere()) takeFocusBack();
    pauseIfHidden();
  }

  function onChange(state: SessionState, before: SessionState): void {
    const isNewPhase =
      state.status !== before.status ||
      state.seats[0].state.ticks < before.seats[0].state.ticks ||
      !state.countdown !== !before.countdown;
    if (isLive(state)) {
      if (isNewPhase) onPlay();
      pauseIfFocusVanished();
    } else if (state.status === 'paused') {
      if (isNewPhase && isHere()) refocusOnResume.add(element);
    } else {
      refocusOnResume.delete(element);
      // The button that led here is about to go with its screen.
      if (isNewPhase && focused?.closest('.tk-overlay') && hasFocus(element)) focus(element);
    }
  }

  noteFocus();
  if (isRunning() && refocusOnResume.has(element)) onPlay();
  pauseIfHidden();

  return stopAll(
    session.subscribe(onChange),
    listen(element.getRootNode(), 'focusin', noteFocus),
    listen(element, 'focusout', onFocusOut),
    listen(view, 'mousedown', ({ button }) => (mouseIsDown = button === 0), true),
    listen(view, 'mouseup', onMouseUp, true),
    listen(view, 'dragend', onMouseUp, true),
    listen(view, 'keydown', () => (mouseIsDown = false), true),
    listen(view, 'blur', () => hasFocus(element) && leave()),
    listen(page, 'visibilitychange', pauseIfHidden),
    // The browser keeps the Escape that leaves full screen to itself.
    listen(page, 'fullscreenchange', () => !page.fullscreenElement && hasFocus(element) && leave()),
    () => {
      clearTimeout(timer);
      // React is about to hide or remove the element, and the focus will go without an event.
      if (isHere()) leave();
      stopClock?.();
    },
  );
}
