import { GAMEPAD_PRESS, listen, stopAll, type Stop } from './dom.js';

/** What has been seen of a player's devices. */
export interface Seen {
  /** A mouse and a gamepad count as keys. */
  readonly lastInput?: 'touch' | 'keys';
  /** The `key` that each `code` has given when pressed in this game. */
  readonly typed?: Readonly<Record<string, string>>;
}

/** A tap's click comes after the finger lifts, and must find its button where it was. */
const CLICK_MS = 100;

/** Tells `update` of each change in what has been seen inside `game`. */
export function watchDevices(game: Element, getSeen: () => Seen, update: (changes: Seen) => void): Stop {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function noteInput(lastInput: Seen['lastInput']): void {
    clearTimeout(timer);
    if (lastInput !== getSeen().lastInput) update({ lastInput });
  }

  function onPointerUp({ pointerType, target }: PointerEvent): void {
    // A mouse can work the pads too.
    if ((target as Element).closest('.tk-pad')) return;
    clearTimeout(timer);
    timer = setTimeout(noteInput, CLICK_MS, pointerType === 'mouse' ? 'keys' : 'touch');
  }

  function onKeyDown({ code, key, shiftKey, altKey, target }: KeyboardEvent): void {
    // A phone's own keyboard types into fields.
    if ((target as Element).matches('input,textarea')) return;
    noteInput('keys');
    const { typed } = getSeen();
    if (!shiftKey && !altKey && typed?.[code] !== key) update({ typed: { ...typed, [code]: key } });
  }

  return stopAll(
    listen(game, 'pointerup', onPointerUp),
    listen(game, 'keydown', onKeyDown, true),
    listen(game, GAMEPAD_PRESS, () => noteInput('keys')),
    () => clearTimeout(timer),
  );
}
