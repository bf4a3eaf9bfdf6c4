import type { StoreApi } from 'zustand/vanilla';
import type { Game, GameState } from '../engine/types.js';

/** What can be done to the game in a store. The functions keep their identity. */
export interface GameActions extends Omit<Game, 'getState' | 'on' | 'fork' | 'receiveGarbage'> {
  /** Begins a new game, playing at once, from any status. */
  restart: () => void;
  /** What Enter does: starts, resumes or plays again, after any countdown, and gives the game the focus. */
  play: () => void;
  /** Goes back to `ready`, with the options now in force. It fires no `gameOver`, and removes that game's save. */
  reset: () => void;
}

/** The engine's state, and the actions. */
export interface GameStoreState extends GameState {
  /** The seconds left before the game starts or goes on; null while there is no countdown. */
  readonly countdown: number | null;
  readonly actions: GameActions;
}

/** The reading side of a zustand store. */
export type Source<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

/** A read-only zustand store around one game. The listeners of `on` outlive a restart. */
export interface GameStore extends Source<GameStoreState> {
  on: Game['on'];
}
