import { isPlaying, type Controls } from './controls.js';
import { focus, hasFocus, listen, stopAll, windowOf, type Stop } from './dom.js';

/** How presence acts on the game. */
export interface PresenceHooks {
  interrupt: () => void;
  runClock: () => Stop;
}

/** The longest wait for the end of a click: some, on a native menu for one, never report it. */
const CLICK_WAIT_MS = 2000;

/**
 * Runs the clock while the player is there, pauses when they leave, and gives the focus back on
 * resuming to a game that had it.
 */
export function attachPresence(
  element: HTMLElement,
  controls: Controls,
  { interrupt, runClock }: PresenceHooks,
): Stop {
  const page = element.ownerDocument;
  const view = windowOf(element);
  /** Undefined while a click that took the focus away is under way. */
  let stopClock: Stop | undefined = runClock();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let mouseIsDown = false;
  let hadFocus = false;

  function later(work: () => void, delay?: number): void {
    clearTimeout(timer);
    timer = setTimeout(work, delay);
  }

  function leave(): void {
    if (!isPlaying(controls)) return;
    interrupt();
    hadFocus = true;
  }

  function endClick(): void {
    if (stopClock) return;
    if (!hasFocus(element)) leave();
    stopClock = runClock();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!isPlaying(controls) || element.contains(relatedTarget as Node | null)) return;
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
    if (!hasFocus(element) && stopClock) later(() => isPlaying(controls) && focus(element));
  }

  function pauseIfHidden(): void {
    if (page.visibilityState === 'hidden') interrupt();
  }

  const unsubscribe = controls.subscribe(({ status, ticks }, before) => {
    const isHere = (): boolean => !stopClock || hasFocus(element);
    if (status === before.status && ticks >= before.ticks) return;
    if (status !== 'playing') {
      hadFocus = status === 'paused' && isHere();
      return;
    }
    // With the focus on an overlay's button, this moves it before the overlay goes.
    if (hadFocus || isHere()) takeFocusBack();
    hadFocus = false;
    pauseIfHidden();
  });
  pauseIfHidden();

  return stopAll(
    unsubscribe,
    listen(element, 'focusout', onFocusOut),
    listen(view, 'mousedown', ({ button }) => (mouseIsDown = button === 0), true),
    listen(view, 'mouseup', onMouseUp, true),
    listen(view, 'dragend', onMouseUp, true),
    listen(view, 'keydown', () => (mouseIsDown = false), true),
    listen(view, 'blur', () => hasFocus(element) && leave()),
    listen(page, 'visibilitychange', pauseIfHidden),
    () => {
      clearTimeout(timer);
      stopClock?.();
    },
  );
}
