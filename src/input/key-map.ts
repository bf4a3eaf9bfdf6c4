import { BUTTONS } from '../engine/buttons.js';
import type { Button } from '../engine/types.js';
import { checkKeyMap } from './check-keys.js';

/** What a key can do: hold a button, start (also resume, and play again), or toggle the pause. */
export type KeyAction = Button | 'start' | 'pause';

/** `KeyboardEvent.code` values for each action. An action that is left out keeps its default keys. */
export type KeyMap = { readonly [Action in KeyAction]?: readonly string[] };

/** The keys of every action that a game has, in the order in which they are shown. */
export type Bindings = readonly (readonly [action: KeyAction, codes: readonly string[]])[];

const DEFAULT_KEYS: Required<KeyMap> = {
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
};
const ACTIONS: readonly KeyAction[] = [...BUTTONS, 'start', 'pause'];

/** Whether one key cannot serve both actions. `start` shares freely: it acts only out of play. */
export const compete = (a: string, b: string): boolean => a !== b && a !== 'start' && b !== 'start';

/**
 * The default keys with each map laid over them in turn. A map takes the keys that it names away
 * from the actions that it does not name.
 */
export function resolveKeys(has: (button: Button) => boolean, ...maps: (KeyMap | undefined)[]): Bindings {
  const keys = { ...DEFAULT_KEYS };
  if (!has('rotateCcw')) keys.rotateCw = [...keys.rotateCcw, ...keys.rotateCw];
  for (const changes of maps) {
    if (!changes) continue;
    if (process.env.NODE_ENV !== 'production') checkKeyMap(changes, 'keys');
    for (const action of ACTIONS) {
      const taken = ACTIONS.flatMap((other) => (compete(action, other) && changes[other]) || []);
      keys[action] = changes[action] ?? keys[action].filter((code) => !taken.includes(code));
    }
  }
  return ACTIONS.filter((action) => action === 'start' || action === 'pause' || has(action)).map((action) => [
    action,
    keys[action],
  ]);
}
