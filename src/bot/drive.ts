import { checkCount } from '../engine/check.js';
import { linkOf } from '../engine/link-of.js';
import type { PlayView } from '../engine/link.js';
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
export function drive(game: Playable, newPilot: (seat: Seat, play: PlayView) => () => void): Bot {
  const link = linkOf(game);
  const inputs = 'press' in game ? game : game.getState().actions;
  let play: PlayView | undefined;
  let pilot: () => void;

  function act(): void {
    // A store has a new game after each start.
    if (play !== link.play) {
      play = link.play;
      pilot = newPilot({ ...inputs, getState: game.getState }, play);
    }
    if (play.status === 'playing') pilot();
  }

  return {
    act,
    tick(count = 1) {
      let left = checkCount(count, 'tick count');
      for (; left > 0 && link.play.status === 'playing'; left--) {
        act();
        inputs.tick(1);
      }
    },
  };
}
