import { focus, listen, stopAll, windowOf, type Stop } from '../dom.js';
import { isLive } from '../store/session/is-live.js';
import { localPlayerSeats } from '../store/session/players.js';
import type { SessionStatus } from '../store/session/types.js';
import type { Bindings } from './bindings.js';
import { isDirection, type InputController } from './input-controller.js';
import { isButton, type KeyAction } from './key-map.js';
import { isUndoShortcut } from './typed-letter.js';

const BUTTONS = 'button,a,summary,[role=button]';
const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** Whether a key belongs to a control inside the game: all keys for a field or inside `tk-no-keys`, Enter and Space for a button. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.closest('.tk-no-keys')) return true;
  return control.matches(BUTTONS)
    ? /Enter|Space/.test(code)
    : control.matches('input,textarea,select,[contenteditable],[tabindex]') || !!control.shadowRoot;
}

/** Whether an action does anything now. A direction always does, as it counts if its key is still down when play begins. */
function applies(action: KeyAction, state: SessionStatus): boolean {
  if (action === 'undo') return state.status === 'playing' || state.status === 'over';
  if (action === 'hint') return state.status === 'playing';
  if (isLive(state)) return action !== 'start';
  if (action === 'restart') return state.status !== 'ready';
  return action === 'pause' ? state.status === 'paused' : action === 'start' || isDirection(action);
}

/** Turns the keys that are pressed while `element` has the focus into actions. A key that has no bindings is another player's. */
export function attachKeyboard(
  element: HTMLElement,
  controller: InputController,
  getBindings: (code: string) => Bindings | undefined,
): Stop {
  /** The game's keys that are down, and what each of them presses. */
  const down = new Map<string, KeyAction | undefined>();

  function lift(code: string): void {
    const action = down.get(code);
    down.delete(code);
    if (action && ![...down.values()].includes(action)) controller.release(action);
  }

  const liftAll = (): void => [...down.keys()].forEach(lift);

  /** A modifier makes a shortcut, unless it is itself one of the game's keys. */
  function isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const played = (modifier: string): boolean =>
      [code, ...down.keys()].some((each) => each.startsWith(modifier));
    return metaKey || (ctrlKey && !played('Control')) || (altKey && !played('Alt'));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    // While Command is down, macOS tells of no other key's release.
    if (event.metaKey) liftAll();
    const bindings = getBindings(code);
    const isUndo = isUndoShortcut(event) && isShortcut(event) && controller.seat.game.setup.practice;
    if (!bindings || event.defaultPrevented || (isShortcut(event) && !isUndo)) return;
    const bound = bindings.flatMap(([action, codes]) =>
      (isUndo ? action === 'undo' : codes.includes(code)) ? action : [],
    );
    if (event.target !== element && isForControl(event)) {
      // A button may have taken the focus under a hand that is still playing.
      const isOnButton = (event.target as Element).matches(BUTTONS);
      if (isOnButton && bound.some(isButton) && controller.isLatePress()) event.preventDefault();
      return;
    }

    const state = controller.seat.session.getState();
    const live = isLive(state);
    const command = controller.seat.session.input.getState().commandKeys?.find((key) => key.code === code);
    if (command && state.status === 'playing') {
      event.preventDefault();
      if (!event.repeat) command.click();
      return;
    }
    // Even while there is nothing to undo, or the browser would undo a text box elsewhere on the page.
    if (isUndo) event.preventDefault();
    // A key that is still being pressed when the game ends must neither scroll the page nor start another.
    // On a shared keyboard nobody can tell when the other's hand has rested, so there it stays that way.
    const isShared = localPlayerSeats(state.players).length > 1 && !live && state.status !== 'ready';
    const isLate = bound.some(isButton) && (isShared || controller.isLatePress());
    // The last, so that `start` wins a key that it shares with a direction.
    const action = bound.filter((each) => applies(each, state) && !(isLate && each === 'start')).at(-1);
    if (!action && !isLate && !down.has(code) && !(live && SCROLL_KEYS.test(code))) return;
    if (live || !isButton(action) || isLate) event.preventDefault();
    if (event.repeat) return;

    down.set(code, action);
    if (action) controller.press(action);
  }

  /** A click leaves the focus on a host's button, where Space would press it again instead of dropping a piece. */
  function onClick({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest(`${BUTTONS},[type=checkbox],[type=radio]`);
    const isPlaying = isLive(controller.seat.session.getState());
    if (detail > 0 && isPlaying && button?.matches(':focus') && !button.closest('.tk-no-keys'))
      focus(element);
  }

  function onKeyUp({ code, shiftKey }: KeyboardEvent): void {
    lift(code);
    // Of two Shift keys that were down together, Windows tells of only one release.
    if (!shiftKey && code?.startsWith('Shift')) ['ShiftLeft', 'ShiftRight'].forEach(lift);
  }

  return stopAll(
    listen(element, 'keydown', onKeyDown),
    listen(element, 'click', onClick),
    // Captured at the window, where no handler of the host can keep a release from us.
    listen(windowOf(element), 'keyup', onKeyUp, true),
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
