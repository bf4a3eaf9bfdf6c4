import { copyGame } from '../core/copy.js';
import { createSnapshots } from '../snapshot.js';
import type { GameState } from '../types.js';
import { openReplay } from './open.js';
import { advanceTo, createPlayback, type Playback } from './playback.js';

/** A replay that can be looked at anywhere. Its work comes in slices, so that no seek holds a page up. */
export interface Timeline {
  readonly lastTick: number;
  readonly tickRate: number;
  /** Does one slice of the way to a tick, and returns whether it has got there. Throws where the replay is malformed. */
  approach: (tick: number) => boolean;
  /** The game as far as `approach` has got. */
  getState: () => GameState;
}

/** Records and steps in one slice: a few milliseconds of the slowest game there can be. */
const STEPS_PER_SLICE = 2000;
/** A checkpoint takes about 5 kB, and the longest replay has some 35 million steps. */
const STEPS_PER_CHECKPOINT = 20_000;

const copyPlayback = (playback: Playback): Playback => ({ ...playback, game: copyGame(playback.game) });

/** Opens a replay, and plays none of it yet. */
export function createTimeline(text: string): Timeline {
  const replay = openReplay(text);
  let playback = createPlayback(replay);
  let getState = createSnapshots(playback.game);
  /** In the order of play. Each is saved when playback first passes it. */
  const checkpoints = [copyPlayback(playback)];

  function checkpointBefore(tick: number): Playback {
    let index = checkpoints.length - 1;
    while (checkpoints[index].game.ticks > tick) index--;
    return checkpoints[index];
  }

  return {
    lastTick: replay.ticks,
    tickRate: playback.game.ruleSet.tickRate,
    getState: () => getState(),
    approach(tick) {
      const checkpoint = checkpointBefore(tick);
      if (playback.game.ticks > tick || checkpoint.game.ticks > playback.game.ticks) {
        playback = copyPlayback(checkpoint);
        getState = createSnapshots(playback.game);
      }
      const arrived = advanceTo(playback, tick, STEPS_PER_SLICE);
      const last = checkpoints[checkpoints.length - 1];
      if (playback.steps >= last.steps + STEPS_PER_CHECKPOINT && playback.game.ticks > last.game.ticks) {
        checkpoints.push(copyPlayback(playback));
      }
      return arrived;
    },
  };
}
