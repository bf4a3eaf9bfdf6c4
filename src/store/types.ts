import type { StoreApi } from 'zustand/vanilla';
import type { Game, GameState } from '../engine/types.js';

/** What can be done to the game in a store. The functions keep their identity. */
export interface GameActions extends Omit<Game, 'getState' | 'on' | 'fork'> {
  /** Begins a new game, playing at once, from any status. */
  restart: () => void;
  /** What Enter does: starts, resumes or plays again. It does nothing under the `paused` prop. */
  play: () => void;
}

/** The engine's state, and the actions. */
export interface GameStoreState extends GameState {
  readonly actions: GameActions;
}

/** The reading side of a zustand store. */
export type Source<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

/** A read-only zustand store around one game. The listeners of `on` outlive a restart. */
export interface GameStore extends Source<GameStoreState> {
  on: Game['on'];
}
