import { layKeys, type Bindings, type CoachCommand, type KeyMap } from './key-map.js';

/** Each command that a game has beside its bindings, and its keys. */
export type CoachKeys = readonly (readonly [CoachCommand, readonly string[]])[];

const DEFAULT_KEYS: Record<CoachCommand, readonly string[]> = { undo: ['KeyU', 'Backspace'], hint: ['KeyH'] };

/** The keys of the commands that a game has beside its bindings, which keep any key that both would have. */
export function resolveCoachKeys(
  commands: readonly CoachCommand[],
  bindings: Bindings,
  ...maps: (KeyMap | undefined)[]
): CoachKeys {
  const keys = maps.reduce<KeyMap>((laid, changes) => layKeys(laid, changes ?? {}), DEFAULT_KEYS);
  const taken = bindings.flatMap(([, codes]) => codes);
  return commands.map((command) => [command, (keys[command] ?? []).filter((code) => !taken.includes(code))]);
}
