import { checkCount } from '../engine/check.js';
import { internalsOf, type PlayerView } from '../engine/internals.js';
import type { Game, GameState } from '../engine/types.js';
import { createController } from './controller.js';
import type { Strategy } from './strategies/strategy.js';

type Inputs = Pick<Game, 'press' | 'release' | 'tick'>;

/** A game, or a game store. */
export type Playable = Game | { getState: () => GameState & { actions: Inputs } };

/** A player that is driven by hand. */
export interface Bot {
  /** Plays, and advances the game by this many ticks. It does nothing unless the game is playing. */
  tick: (count?: number) => void;
  /** Works the buttons for this tick, and advances nothing. Call it before each tick of a clock that it shares. */
  act: () => void;
  /** Resolves once `choose` has answered what it was last asked. A script that ticks by hand awaits it between ticks. */
  ready: () => Promise<void>;
}

/** A bot that plays each game with the strategy that `strategyFor` picks for it. */
export function createStrategyBot(
  playable: Playable,
  strategyFor: (game: PlayerView) => Strategy,
  piecesPerSecond: number,
): Bot {
  const internals = internalsOf(playable);
  const inputs = 'press' in playable ? playable : playable.getState().actions;
  let game: PlayerView | undefined;
  let strategy: Strategy | undefined;
  let control: () => void;

  function act(): void {
    // A store has a new game after each start.
    if (game !== internals.game) {
      game = internals.game;
      strategy = strategyFor(game);
      control = createController({ ...inputs, getState: playable.getState }, game, strategy, piecesPerSecond);
    }
    if (game.status === 'playing') control();
  }

  return {
    act,
    ready: async () => strategy?.ready?.(),
    tick(count = 1) {
      let left = checkCount(count, 'tick count');
      for (; left > 0 && internals.game.status === 'playing'; left--) {
        act();
        inputs.tick(1);
      }
    },
  };
}
