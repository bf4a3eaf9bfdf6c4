import type { StoreApi } from 'zustand/vanilla';
import type { Game, GameState } from '../engine/types.js';

/** What can be done to the game in a store. The functions keep their identity. */
export interface GameActions extends Omit<Game, 'getState' | 'on'> {
  /** Begins a new game, playing at once, from any status. */
  restart: () => void;
}

/** The engine's state, and the actions. */
export interface GameStoreState extends GameState {
  readonly actions: GameActions;
}

/** A read-only zustand store around one game. The listeners of `on` outlive a restart. */
export interface GameStore extends Pick<
  StoreApi<GameStoreState>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  on: Game['on'];
}
