import type { Button } from '../engine/types.js';
import { isLive, type Controls, type SeatState } from './controls.js';
import { listen, stopAll, windowOf, type Stop } from './dom.js';
import type { Bindings, KeyAction } from './key-map.js';

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;
/** A player who is hammering a key when the game ends should not see the page jump. */
const AFTER_END_MS = 400;

/** Whether a key belongs to a control inside the game: all keys for a field or inside `tk-no-keys`, Enter and Space for a button. */
function belongsToTarget({ target, code }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.closest('.tk-no-keys')) return true;
  return control.matches('button,a,summary,[role=button]')
    ? /Enter|Space/.test(code)
    : control.matches('input,textarea,select,[contenteditable],[tabindex]') || !!control.shadowRoot;
}

/** Turns the keys that are pressed while `element` has the focus into button presses and commands. */
export function attachKeyboard(element: HTMLElement, controls: Controls, getBindings: () => Bindings): Stop {
  const { actions } = controls.getState();
  /** The game's keys that are down, and the button that each of them presses. */
  const down = new Map<string, Button | undefined>();
  let lastPlayed: KeyboardEvent | undefined;

  function lift(code: string): void {
    const button = down.get(code);
    down.delete(code);
    if (button && ![...down.values()].includes(button)) actions.release(button);
  }

  const liftAll = (): void => [...down.keys()].forEach(lift);

  /** A modifier makes a shortcut, unless it is itself one of the game's keys. */
  function isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const played = (modifier: string): boolean =>
      [code, ...down.keys()].some((each) => each.startsWith(modifier));
    return metaKey || (ctrlKey && !played('Control')) || (altKey && !played('Alt'));
  }

  /** Out of play a shift is noted too, as it counts if its key is still down when a countdown ends. */
  function actionFor(code: string, state: SeatState): KeyAction | undefined {
    const applies = (action: KeyAction): boolean =>
      isLive(state)
        ? action !== 'start'
        : /^(start|left|right)$/.test(action) || (action === 'pause' && state.status === 'paused');
    // The last, so that `start` wins a key that it shares with a shift.
    return getBindings()
      .filter(([action, codes]) => codes.includes(code) && applies(action))
      .at(-1)?.[0];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    // While Command is down, macOS tells of no other key's release.
    if (event.metaKey) liftAll();
    if (event.defaultPrevented || isShortcut(event) || (event.target !== element && belongsToTarget(event)))
      return;

    const state = controls.getState();
    const live = isLive(state);
    const action = actionFor(code, state);
    const button = action === 'start' || action === 'pause' ? undefined : action;
    const hammering =
      state.status === 'over' &&
      code === lastPlayed?.code &&
      event.timeStamp - lastPlayed.timeStamp < AFTER_END_MS;
    if (!action && !hammering && !down.has(code) && !(live && SCROLL_KEYS.test(code))) return;
    if (live || !button || hammering) event.preventDefault();
    if (event.repeat) return;

    down.set(code, button);
    if (live) lastPlayed = event;
    if (button) actions.press(button);
    else if (action) actions[live ? 'pause' : 'play']();
  }

  return stopAll(
    listen(element, 'keydown', onKeyDown),
    // Captured at the window, where no handler of the host can keep a release from us.
    listen(windowOf(element), 'keyup', ({ code }) => lift(code), true),
    listen(windowOf(element), 'contextmenu', liftAll, true),
    listen(windowOf(element), 'blur', liftAll),
    listen(
      element,
      'focusout',
      ({ relatedTarget }) => element.contains(relatedTarget as Node | null) || liftAll(),
    ),
    liftAll,
  );
}
