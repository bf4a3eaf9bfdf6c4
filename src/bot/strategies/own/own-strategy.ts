import { throwInvalid } from '../../../engine/check.js';
import type { PlayerView } from '../../../engine/internals.js';
import type { GameState } from '../../../engine/types.js';
import { report } from '../../../report.js';
import type { Placement } from '../../moves/placements.js';
import type { Strategy } from '../strategy.js';
import { findAllPlacements, placementKey, answerKey, toBotPlacement } from './placements.js';
import type { Choose, BotPlacement } from './types.js';

/** The placement that a host's answer stands for. A worker's answer is a copy, so it is compared by value. */
function placementFor(answer: BotPlacement | undefined, placements: readonly Placement[]): Placement {
  const key = Array.isArray(answer?.piece?.cells) && answerKey(answer);
  return (
    placements.find((placement) => placementKey(placement) === key) ??
    throwInvalid('answer of choose', answer, 'one of the placements that it was given')
  );
}

function reroute(chosen: Placement, state: GameState, game: PlayerView): Placement | undefined {
  // Once hold has been pressed, the piece that it brought is the falling one.
  const key = placementKey({ ...chosen, hold: chosen.hold && state.canHold });
  return findAllPlacements(state, game).find((placement) => placementKey(placement) === key);
}

/** A store's state has its actions too, which lead to the seed. */
function withoutActions(state: GameState): GameState {
  const { actions, countdown, ...rest } = state as GameState & { actions?: unknown; countdown?: unknown };
  return rest;
}

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** Asks a host's `choose` where each piece of one game goes. If that fails, the piece is dropped where it is. */
export function createOwnStrategy(choose: Choose, game: PlayerView): Strategy {
  let pending = Promise.resolve();

  function* ask(state: GameState): Generator<void, Placement | undefined> {
    const placements = findAllPlacements(state, game);
    try {
      const answer = choose({ state: withoutActions(state), placements: placements.map(toBotPlacement) });
      if (!isPromise(answer)) return placementFor(answer, placements);

      // Null stands for a failure, which is reported even if the piece has locked by then.
      let chosen: Placement | null | undefined;
      pending = Promise.resolve(answer)
        .then((late) => void (chosen = placementFor(late, placements)))
        .catch((error) => {
          chosen = null;
          report(error);
        });
      while (chosen === undefined) yield;
      if (chosen) return reroute(chosen, state, game);
    } catch (error) {
      report(error);
    }
    return findAllPlacements(state, game)[0];
  }

  return {
    choose: ask,
    maxSteps: 1,
    // Where buttons are read once a tick, a way holds only at the very phase of gravity for which it was found.
    timing: game.ruleSet.polled ? 'atOnce' : 'hurried',
    reroute,
    ready: () => pending,
  };
}
