import { isButton, layKeys, type Command, type KeyMap } from './key-map.js';

const row = (codes: string): KeyMap => {
  const [left, right, softDrop, hardDrop, rotateCw, rotateCcw, hold] = codes.split(' ').map((code) => [code]);
  return { left, right, softDrop, hardDrop, rotateCw, rotateCcw, hold, rotate180: [] };
};

/** For people who share a keyboard: the first two at its ends, and the others between and beside them. */
const SHARED_KEYS: readonly KeyMap[] = [
  row('KeyA KeyD KeyS Space KeyW KeyQ KeyE'),
  row('ArrowLeft ArrowRight ArrowDown Enter ArrowUp Period Slash'),
  row('KeyJ KeyL KeyK KeyN KeyI KeyU KeyO'),
  row('Numpad4 Numpad6 Numpad5 Numpad0 Numpad8 Numpad7 Numpad9'),
];

const buttonKeysOf = (keys: KeyMap = {}): string[] =>
  Object.entries(keys).flatMap(([command, codes]) => (isButton(command as Command) && codes) || []);

/**
 * The keys of each of several people: their defaults, with their own changes. A key that one has been given
 * is taken from the others' defaults. Of the host's `common` keys, they share `start` and `pause`.
 */
export function shareKeys(own: readonly (KeyMap | undefined)[], { start, pause }: KeyMap = {}): KeyMap[] {
  const given = own.flatMap(buttonKeysOf);
  return own.map((changes, index) => {
    const defaults = Object.entries(SHARED_KEYS[index]).map(([button, codes]) => [
      button,
      codes?.filter((code) => !given.includes(code)),
    ]);
    return layKeys(layKeys(Object.fromEntries(defaults), { start, pause }), changes ?? {});
  });
}
