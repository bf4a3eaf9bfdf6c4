import { checkCount } from '../engine/check.js';
import { internalsOf, type PlayerView } from '../engine/internals.js';
import type { Game, GameState } from '../engine/types.js';
import type { Seat } from './pilot.js';

type Inputs = Pick<Game, 'press' | 'release' | 'tick'>;

/** A game, or a game store. */
export type Playable = Game | { getState: () => GameState & { actions: Inputs } };

/** A player that is driven by hand. */
export interface Bot {
  /** Plays, and advances the game by this many ticks. It does nothing unless the game is playing. */
  tick: (count?: number) => void;
  /** Works the buttons for this tick, and advances nothing. Call it before each tick of a clock that it shares. */
  act: () => void;
}

/** A bot that has a new pilot for each game. A pilot works the buttons for one tick. */
export function drive(playable: Playable, newPilot: (seat: Seat, game: PlayerView) => () => void): Bot {
  const link = internalsOf(playable);
  const inputs = 'press' in playable ? playable : playable.getState().actions;
  let game: PlayerView | undefined;
  let pilot: () => void;

  function act(): void {
    // A store has a new game after each start.
    if (game !== link.game) {
      game = link.game;
      pilot = newPilot({ ...inputs, getState: playable.getState }, game);
    }
    if (game.status === 'playing') pilot();
  }

  return {
    act,
    tick(count = 1) {
      let left = checkCount(count, 'tick count');
      for (; left > 0 && link.game.status === 'playing'; left--) {
        act();
        inputs.tick(1);
      }
    },
  };
}
