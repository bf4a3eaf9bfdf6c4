import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Game } from '../../engine/types.js';
import type { KeyMap } from '../../input/key-map.js';

/** The key of a `CommandButton`. */
export interface CommandKey {
  readonly code: string;
  /** Its name in the key hints. */
  readonly label: string;
  readonly click: () => void;
}

/** What is known of the player's devices and keys. `useGameLoop` writes the first three fields. */
export interface InputState {
  /** A mouse and a gamepad count as keys. */
  readonly lastDevice?: 'touch' | 'keys';
  /** The `key` that each `code` has given when pressed in this game. */
  readonly typedKeys?: Readonly<Record<string, string>>;
  /** The `keys` that `useGameLoop` was given. */
  readonly hostKeys?: KeyMap;
  /** Set while a `Stage` offers hints. */
  readonly requestHint?: () => void;
  readonly commandKeys?: readonly CommandKey[];
  /** The sheet that a `Menu` has open. */
  readonly openSheet?: string;
}

/** What `useGameLoop` shares with the parts of its session, which may stand anywhere in the page. */
export interface SessionInput extends StoreApi<InputState> {
  /** The input controller of each seat that has one, by the seat's index. On-screen buttons press through it. */
  readonly controllers: Map<number, Pick<Game, 'press' | 'release'>>;
  /** Each gives the focus to an element that plays this session. */
  readonly focusHandlers: Set<() => void>;
  /** Calls them. */
  focus: () => void;
}

/** The input of a session that no loop is mounted on. */
export function createSessionInput(): SessionInput {
  const focusHandlers = new Set<() => void>();
  return {
    ...createStore<InputState>(() => ({})),
    controllers: new Map(),
    focusHandlers,
    focus: () => focusHandlers.forEach((handler) => handler()),
  };
}
