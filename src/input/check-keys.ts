import { BUTTONS } from '../engine/buttons.js';
import { fields, list, refuse, type Check } from '../engine/check.js';
import type { KeyMap } from './key-map.js';

/** Whether a value is the code of a key that a game may take. Tab always leaves. */
export const isBindable = (code: unknown): code is string =>
  typeof code === 'string' && /^[A-Z]\w+$/.test(code) && code !== 'Tab';

const checkCode: Check<string> = (code, name) =>
  isBindable(code) ? code : refuse(name, code, 'a KeyboardEvent.code such as "KeyW", but not Tab');

/** Checks a key map from a host or from storage. */
export const checkKeyMap: Check<KeyMap> = (keys, name) =>
  fields(
    keys,
    name,
    Object.fromEntries([...BUTTONS, 'start', 'pause'].map((action) => [action, list(checkCode, 0, 20)])),
  );
