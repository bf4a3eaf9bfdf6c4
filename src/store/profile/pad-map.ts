// What a player has rebound on their gamepads, in the form in which it is stored.
import { BUTTONS } from '../../engine/buttons.js';
import { fields, isRecord, list, throwInvalid, type Check } from '../../engine/check.js';
import { quote } from '../../engine/error.js';
import type { Button } from '../../engine/types.js';

/** What a gamepad can do: press a button, or `start`, which also pauses. */
export type PadAction = Button | 'start';

/** A button, one end of an axis, or one direction of a hat. The number is its index in `buttons` or `axes`. */
export type PadInput =
  `button${number}` | `axis${number}${'-' | '+'}` | `hat${number}${'up' | 'right' | 'down' | 'left'}`;

/** The inputs of each action on one gamepad. One that is left out keeps its defaults. */
export type PadMap = { readonly [Action in PadAction]?: readonly PadInput[] | undefined };

/** The map of each gamepad, by its `id`. */
export type PadMaps = Readonly<Record<string, PadMap>>;

/** Every action of a gamepad. */
export const PAD_ACTIONS: readonly PadAction[] = [...BUTTONS, 'start'];

const INPUT = /^(button(0|[1-9]\d*)|axis(0|[1-9]\d*)[-+]|hat(0|[1-9]\d*)(up|right|down|left))$/;

/** The parts of an input's name. A button's `direction` is empty. */
export function partsOf(input: PadInput): { kind: string; index: number; direction: string } {
  const [kind, index, direction] = input.split(/(\d+)/);
  return { kind, index: Number(index), direction };
}

/** Whether two inputs cannot serve different actions: they are the same, or read one axis as a stick and as a hat. */
export function clashes(a: PadInput, b: PadInput): boolean {
  const [first, second] = [partsOf(a), partsOf(b)];
  const kinds = [first.kind, second.kind];
  return a === b || (first.index === second.index && kinds.includes('axis') && kinds.includes('hat'));
}

const checkInput: Check<PadInput> = (input, name) =>
  typeof input === 'string' && INPUT.test(input)
    ? (input as PadInput)
    : throwInvalid(name, input, 'a gamepad input such as "button0", "axis1+" or "hat9up"');

const checkPadMap: Check<PadMap> = (map, name) =>
  fields(map, name, Object.fromEntries(PAD_ACTIONS.map((action) => [action, list(checkInput, 0, 20)])));

/** Checks gamepad maps from a host or from storage. */
export const checkPadMaps: Check<PadMaps> = (maps, name) =>
  isRecord(maps)
    ? // Unlike an assignment, this keeps an id of `__proto__` as an ordinary key.
      Object.fromEntries(
        Object.entries(maps).map(([id, map]) => [id, checkPadMap(map, `${name}[${quote(id)}]`)]),
      )
    : throwInvalid(name, maps, 'an object');

/** The map of one gamepad. Its id may be the name of something that every object inherits. */
export const padMapOf = (maps: PadMaps | undefined, id: string): PadMap =>
  maps && Object.hasOwn(maps, id) ? maps[id] : {};

/** A map with changes merged in. They take the inputs that they name away from the actions that they do not name. */
export function mergePadMap(map: PadMap, changes: PadMap): PadMap {
  const taken = PAD_ACTIONS.flatMap((action) => changes[action] ?? []);
  const isFree = (input: PadInput): boolean => !taken.some((other) => clashes(input, other));
  const merged = PAD_ACTIONS.flatMap((action) => {
    const inputs = changes[action] ?? map[action]?.filter(isFree);
    return inputs ? [[action, inputs]] : [];
  });
  return Object.fromEntries(merged) as PadMap;
}

/** The maps of all gamepads with changes merged in, down to one action of one pad. */
export const mergePadMaps = (maps: PadMaps, changes: PadMaps): PadMaps =>
  Object.fromEntries([
    ...Object.entries(maps),
    ...Object.entries(changes).map(([id, map]) => [id, mergePadMap(padMapOf(maps, id), map)]),
  ]);
