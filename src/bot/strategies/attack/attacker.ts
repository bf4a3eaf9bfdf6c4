import type { PlayerView } from '../../../engine/internals.js';
import { createRandom, roll } from '../../../engine/random.js';
import { cellsKey } from '../../../engine/rules/pictures.js';
import type { GameState } from '../../../engine/types.js';
import { bottomLeftOf, MAX_HEIGHT, PIECE_MASKS } from '../../moves/bitboard.js';
import { createContext } from '../../moves/context.js';
import { startState } from '../../moves/move.js';
import { distinct, findHoldPlacements, findPlacements, type Placement } from '../../moves/placements.js';
import { pathTo } from '../../moves/search.js';
import type { Strategy } from '../strategy.js';
import { searchBeam } from './beam-search.js';
import { beamStartOf } from './beam-start.js';
import type { LevelSettings } from './levels.js';

/** Whether the attacker can play a game. It knows only the seven pieces under SRS, and boards that fit a bitboard. */
export const canAttack = ({ ruleSet, setup }: PlayerView): boolean =>
  !!ruleSet.modern && !setup.rules.shapes && setup.rules.height <= MAX_HEIGHT;

const needsSoftDrop = ({ dropFrom }: Placement): boolean =>
  pathTo(dropFrom).some(({ move }) => move === 'softDrop');

/** Whether `other` is the same piece, facing the same way, so many columns to the right. */
function isShifted(placement: Placement, other: Placement, columns: number): boolean {
  const masks = PIECE_MASKS[placement.kind];
  return (
    other.kind === placement.kind &&
    masks[other.rotation].sameAs === masks[placement.rotation].sameAs &&
    bottomLeftOf(other.cells)[0] === bottomLeftOf(placement.cells)[0] + columns
  );
}

/** Chooses the placement that leads to the most attack, or makes one of the level's mistakes. */
export function* chooseAttack(
  state: GameState,
  game: PlayerView,
  settings: LevelSettings,
): Generator<void, Placement> {
  const { usesHold, tucks, secondBestPercent, misdropPercent } = settings;
  const context = createContext(game, state.board);
  const afterHold = usesHold
    ? findHoldPlacements(context, state).filter(({ kind }) => kind !== game.kind)
    : [];
  const all = distinct([...findPlacements(context, startState(game)), ...afterHold]);
  const hardDrops = all.filter((placement) => !needsSoftDrop(placement));
  const start = beamStartOf(state, game, usesHold);
  const [best, second = best] = yield* searchBeam(start, tucks ? all : hardDrops, settings);

  // Mistakes are seeded by what is on the screen, so that two games which look the same get the same move.
  const random = createRandom(`${start.board} ${start.queue}`);
  const chance = roll(random, 100);
  if (chance >= secondBestPercent + misdropPercent) return best;
  if (chance >= misdropPercent) return second;
  const columns = roll(random, 2) ? 1 : -1;
  return hardDrops.find((other) => isShifted(best, other, columns)) ?? best;
}

const reroute = (
  { context, cells, spin }: Placement,
  _: GameState,
  game: PlayerView,
): Placement | undefined =>
  findPlacements(context, startState(game)).find(
    (other) => other.spin === spin && cellsKey(other.cells) === cellsKey(cells),
  );

/** Plays to send garbage. */
export const createAttacker = (settings: LevelSettings): Strategy => ({
  choose: (state, game) => chooseAttack(state, game, settings),
  maxSteps: settings.beamWidth * (settings.depth - 1) + 1,
  timing: 'even',
  reroute,
});
