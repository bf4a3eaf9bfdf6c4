import { isLive, type Controls, type Hands, type SeatState } from './controls.js';
import { listen, stopAll, windowOf, type Stop } from './dom.js';
import { isButton, type Bindings, type Command } from './key-map.js';

const SCROLL_KEYS = /^(Arrow|Page|Home|End|Space)/;

/** Whether a key belongs to a control inside the game: all keys for a field or inside `tk-no-keys`, Enter and Space for a button. */
export function isForControl({ target, code }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.closest('.tk-no-keys')) return true;
  return control.matches('button,a,summary,[role=button]')
    ? /Enter|Space/.test(code)
    : control.matches('input,textarea,select,[contenteditable],[tabindex]') || !!control.shadowRoot;
}

/** Turns the keys that are pressed while `element` has the focus into button presses and commands. A key that has no bindings is another player's. */
export function attachKeyboard(
  element: HTMLElement,
  controls: Controls,
  hands: Hands,
  getBindings: (code: string) => Bindings | undefined,
): Stop {
  /** The game's keys that are down, and what each of them presses. */
  const down = new Map<string, Command | undefined>();

  function lift(code: string): void {
    const command = down.get(code);
    down.delete(code);
    if (command && ![...down.values()].includes(command)) hands.release(command);
  }

  const liftAll = (): void => [...down.keys()].forEach(lift);

  /** A modifier makes a shortcut, unless it is itself one of the game's keys. */
  function isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const played = (modifier: string): boolean =>
      [code, ...down.keys()].some((each) => each.startsWith(modifier));
    return metaKey || (ctrlKey && !played('Control')) || (altKey && !played('Alt'));
  }

  /** Out of play a direction is noted too, as it counts if its key is still down when play begins. */
  function applies(command: Command, state: SeatState): boolean {
    if (isLive(state)) return command !== 'start';
    if (command === 'restart') return state.status !== 'ready';
    return command === 'pause' ? state.status === 'paused' : /start|left|right|soft/.test(command);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    // While Command is down, macOS tells of no other key's release.
    if (event.metaKey) liftAll();
    const bindings = getBindings(code);
    if (
      !bindings ||
      event.defaultPrevented ||
      isShortcut(event) ||
      (event.target !== element && isForControl(event))
    )
      return;

    const state = controls.getState();
    const live = isLive(state);
    const bound = bindings.flatMap(([command, codes]) => (codes.includes(code) ? command : []));
    // A key that is being hammered when the game ends must neither scroll the page nor start another.
    const hammering = bound.some(isButton) && hands.isHammering();
    // The last, so that `start` wins a key that it shares with a direction.
    const command = bound.filter((each) => applies(each, state) && !(hammering && each === 'start')).at(-1);
    if (!command && !hammering && !down.has(code) && !(live && SCROLL_KEYS.test(code))) return;
    if (live || !isButton(command) || hammering) event.preventDefault();
    if (event.repeat) return;

    down.set(code, command);
    if (command) hands.press(command);
  }

  function onKeyUp({ code, shiftKey }: KeyboardEvent): void {
    lift(code);
    // Of two Shift keys that were down together, Windows tells of only one release.
    if (!shiftKey && code?.startsWith('Shift')) ['ShiftLeft', 'ShiftRight'].forEach(lift);
  }

  return stopAll(
    listen(element, 'keydown', onKeyDown),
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
