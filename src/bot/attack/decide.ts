import type { PlayerView } from '../../engine/internals.js';
import { createRandom, roll } from '../../engine/random.js';
import type { GameState } from '../../engine/types.js';
import { searchBeam } from './beam.js';
import type { Skill } from './levels.js';
import { routesAfterHold, routesOf, viewOf, type Route } from './view.js';

/** Chooses a route for the falling piece, in as many small steps as `stepsOf` says at most. */
export function* decide(
  state: GameState,
  game: PlayerView,
  skill: Skill,
): Generator<void, Route | undefined> {
  const view = viewOf(state, game, skill.usesHold);
  const all = [...routesOf(state, game), ...(skill.usesHold ? routesAfterHold(state, game) : [])];
  const plain = all.filter(({ taps }) => !taps.includes('softDrop'));
  const routes = skill.tucks ? all : plain;
  const [best, second = best] = yield* searchBeam(view, routes, skill);

  // Errors come from what is on the screen, so that two games which look the same get the same move.
  const random = createRandom(`${view.board} ${view.queue}`);
  const chance = roll(random, 100);
  if (chance >= skill.misjudged + skill.misdropped) return best;
  if (chance >= skill.misdropped) return second;
  const astray = best.x + (roll(random, 2) ? 1 : -1);
  return plain.find(({ kind, turn, x }) => kind === best.kind && turn === best.turn && x === astray) ?? best;
}

/** The most steps that a decision takes. */
export const stepsOf = ({ breadth, depth }: Skill): number => breadth * (depth - 1) + 1;
