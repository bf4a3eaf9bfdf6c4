import { BUTTONS } from '../engine/buttons.js';
import { fields, isRecord, list, oneOf, refuse, type Check } from '../engine/check.js';
import type { Button } from '../engine/types.js';
import { checkOrWarn } from '../report.js';

/** What a key can do: press a button, start (also resume, and play again), or toggle the pause. */
export type KeyAction = Button | 'start' | 'pause';

/** All that a player can ask for. `KeyAction` cannot gain `restart`, as a host may have a record of it. */
export type Command = KeyAction | 'restart';

/** What only a practice game, or one with hints, can be asked for. */
export type CoachCommand = 'undo' | 'hint';

/** `KeyboardEvent.code` values for each action, and for `restart`, `undo` and `hint`. One that is left out keeps its default keys. */
export type KeyMap = {
  readonly [Action in KeyAction | 'restart' | 'undo' | 'hint']?: readonly string[] | undefined;
};

/** The keys of every action that a game has, in the order in which they are shown. */
export type Bindings = readonly (readonly [action: Command, codes: readonly string[]])[];

const DEFAULT_KEYS: Record<Command, readonly string[]> = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  rotateCw: ['ArrowUp', 'KeyX'],
  rotateCcw: ['KeyZ'],
  rotate180: ['KeyA'],
  hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
  start: ['Enter', 'NumpadEnter'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
};
const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];
const ACTIONS = (COMMANDS as (keyof KeyMap)[]).concat('undo', 'hint');

/** Whether a command is one of the game's buttons. */
export const isButton = (command: Command | undefined): command is Button =>
  BUTTONS.includes(command as Button);

/** Whether a value is the code of a key that a game may take. Tab always leaves. */
export const isBindable = (code: unknown): code is string =>
  typeof code === 'string' && /^[A-Z]\w+$/.test(code) && code !== 'Tab';

const checkCode: Check<string> = (code, name) =>
  isBindable(code) ? code : refuse(name, code, 'a KeyboardEvent.code such as "KeyW", but not Tab');

/** Checks a key map from a host or from storage. */
export const checkKeyMap: Check<KeyMap> = (keys, name) =>
  fields(keys, name, Object.fromEntries(ACTIONS.map((action) => [action, list(checkCode, 0, 20)])));

/** The codes of one action that are valid. If it was given keys and none is, the result is undefined. */
function validCodes(given: unknown, name: string): string[] | undefined {
  if (!Array.isArray(given)) checkOrWarn(() => refuse(name, given, 'an array of codes'));
  const codes = [given].flat();
  const valid = codes.flatMap((code, index) => checkOrWarn(() => checkCode(code, `${name}[${index}]`)) ?? []);
  return valid.length > 0 || codes.length === 0 ? valid : undefined;
}

/** A host's `keys`. Each mistake gets a warning, and an action that it leaves with no key keeps its defaults. */
export function validKeys(keys: unknown): KeyMap | undefined {
  if (!keys) return undefined;
  const given = checkOrWarn(() => (isRecord(keys) ? keys : refuse('keys', keys, 'an object'))) ?? {};
  const entries = Object.entries(given).flatMap(([action, codes]) =>
    codes !== undefined && checkOrWarn(() => oneOf(ACTIONS)(action, 'keys key'))
      ? [[action, validCodes(codes, `keys.${action}`)]]
      : [],
  );
  return Object.fromEntries(entries) as KeyMap;
}

/** Whether one key cannot serve both actions. `start` acts only out of play, and so shares with all but `restart`. */
export const compete = (a: keyof KeyMap, b: keyof KeyMap): boolean =>
  a !== b && (![a, b].includes('start') || [a, b].includes('restart'));

/** A map with changes laid over it. They take the keys that they name away from the actions that they do not name. */
export function layKeys(keys: KeyMap, changes: KeyMap): KeyMap {
  const laid = ACTIONS.flatMap((action) => {
    const taken = ACTIONS.flatMap((other) => (compete(action, other) && changes[other]) || []);
    const codes = changes[action] ?? keys[action]?.filter((code) => !taken.includes(code));
    return codes ? [[action, codes]] : [];
  });
  return Object.fromEntries(laid) as KeyMap;
}

/** The default keys of the buttons that a game has, with each map laid over them in turn. */
export function resolveKeys(has: (button: Button) => boolean, ...maps: (KeyMap | undefined)[]): Bindings {
  const { rotateCw, rotateCcw } = DEFAULT_KEYS;
  let keys: KeyMap = { ...DEFAULT_KEYS, rotateCw: has('rotateCcw') ? rotateCw : [...rotateCcw, ...rotateCw] };
  for (const changes of maps) keys = layKeys(keys, changes ?? {});
  const actions = COMMANDS.filter((action) => !isButton(action) || has(action));
  return actions.map((action) => [action, keys[action] ?? []]);
}
