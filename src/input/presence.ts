import { isLive, type Controls, type SeatState } from './controls.js';
import { focus, hasFocus, listen, stopAll, windowOf, type Stop } from './dom.js';

/** How presence acts on the clock. A timekeeper is one. */
export interface Pacing {
  interrupt: () => void;
  keepTime: () => Stop;
}

/** The longest wait for the end of a click: some, on a native menu for one, never report it. */
const CLICK_WAIT_MS = 2000;

/** The games that had the focus when they paused, and get it back on resuming, even after being hidden. */
const owedFocus = new WeakSet<Element>();

/**
 * Keeps time while the player is there, pauses when they leave, and gives the focus back on resuming
 * to a game that had it.
 */
export function attachPresence(
  element: HTMLElement,
  controls: Controls,
  { interrupt, keepTime }: Pacing,
): Stop {
  const page = element.ownerDocument;
  const view = windowOf(element);
  /** Undefined while a click that took the focus away is under way. */
  let stopClock: Stop | undefined = keepTime();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let mouseIsDown = false;
  /** What last took the focus, if that was inside the game. */
  let focused: Element | null = null;

  const isGoing = (): boolean => isLive(controls.getState());
  const isHere = (): boolean => !stopClock || hasFocus(element);

  function noteFocus(): void {
    focused = element.querySelector(':focus');
  }

  function later(work: () => void, delay?: number): void {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function leave(): void {
    if (!isGoing()) return;
    interrupt();
    // A countdown to the start that is called off leaves nothing to resume.
    if (controls.getState().status === 'paused') owedFocus.add(element);
  }

  function endClick(): void {
    if (stopClock) return;
    if (!hasFocus(element)) leave();
    stopClock = keepTime();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!isGoing() || element.contains(relatedTarget as Node | null)) return;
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
    if (!stopClock) later(endClick);
  }

  function takeFocusBack(): void {
    focus(element);
    // A modal dialog keeps the focus until it has closed, which may be later in the same task.
    if (!hasFocus(element) && stopClock) later(() => isGoing() && focus(element));
  }

  function pauseIfHidden(): void {
    if (page.visibilityState === 'hidden') interrupt();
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
    if (owedFocus.delete(element) || isHere()) takeFocusBack();
    pauseIfHidden();
  }

  function onChange(state: SeatState, before: SeatState): void {
    const isNewPhase =
      state.status !== before.status || state.ticks < before.ticks || !state.countdown !== !before.countdown;
    if (isLive(state)) {
      if (isNewPhase) onPlay();
      pauseIfFocusVanished();
    } else if (state.status === 'paused') {
      if (isNewPhase && isHere()) owedFocus.add(element);
    } else {
      owedFocus.delete(element);
      // The button that led here is about to go with its screen.
      if (isNewPhase && focused?.closest('.tk-overlay') && hasFocus(element)) focus(element);
    }
  }

  noteFocus();
  if (isGoing() && owedFocus.has(element)) onPlay();
  pauseIfHidden();

  return stopAll(
    controls.subscribe(onChange),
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
