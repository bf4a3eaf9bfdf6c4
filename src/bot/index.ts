import { integer, record, refuse } from '../engine/check.js';
import { linkOf } from '../engine/link.js';
import type { Game, GameState } from '../engine/types.js';
import { createPilot } from './pilot.js';

type Inputs = Pick<Game, 'press' | 'release' | 'tick'>;

/** How a bot plays. */
export interface BotOptions {
  /**
   * The pace that it aims for. `Infinity` is as fast as the rules allow, up to one piece a tick.
   * @default 2
   */
  piecesPerSecond?: number | undefined;
}

/** A player that is driven by hand. */
export interface Bot {
  /** Plays, and advances the game by this many ticks. It does nothing unless the game is playing. */
  tick: (count?: number) => void;
}

/**
 * Makes a bot for a game or a game store. It uses only `press`, `release` and `tick`, and sees only
 * what a player sees, so its games are ordinary replays.
 */
export function createBot(
  game: Game | { getState: () => GameState & { actions: Inputs } },
  options: BotOptions = {},
): Bot {
  const { piecesPerSecond = 2 } = record(options, 'options', ['piecesPerSecond']);
  if (typeof piecesPerSecond !== 'number' || !(piecesPerSecond > 0))
    refuse('piecesPerSecond', piecesPerSecond, 'a number above 0');
  const link = linkOf(game);
  let { play } = link;
  const inputs = 'press' in game ? game : game.getState().actions;
  const newPilot = (): (() => void) =>
    createPilot({ ...inputs, getState: game.getState }, play, piecesPerSecond);
  let pilot = newPilot();

  return {
    tick(count = 1) {
      for (let left = integer(0, Number.MAX_SAFE_INTEGER)(count, 'tick count'); left; left--) {
        // A store has a new game after each start.
        if (play !== link.play) {
          play = link.play;
          pilot = newPilot();
        }
        if (play.status !== 'playing') return;
        pilot();
        inputs.tick(1);
      }
    },
  };
}
