import type { GameData } from '../../engine/core/game-data.js';
import { applyInput, playTo, type Batch, type Input } from '../log.js';

/** The opponent's game, played again from inputs that come in bursts. */
export interface Mirror {
  add: (batch: Batch) => void;
  /** How many inputs it has been given. */
  count: () => number;
  /** Lets some real time pass, counted in ticks. */
  pass: (ticks: number) => void;
}

/** It keeps about this far behind the newest tick, so that it has something to show until the next burst. */
const USUAL_GAP = 12;
const LOWEST_SPEED = 0.5;

/** The mirror of a game that has had `count` inputs. */
export function createMirror(game: GameData, count: number): Mirror {
  const waiting: Input[] = [];
  let total = count;
  let horizon = game.ticks;
  let position = game.ticks;

  return {
    count: () => total,
    add({ from, log, ticks }) {
      if (from > total) return;
      waiting.push(...log.slice(total - from));
      total = Math.max(total, from + log.length);
      horizon = Math.max(horizon, ticks);
    },
    pass(ticks) {
      const speed = Math.max((horizon - position) / USUAL_GAP, LOWEST_SPEED);
      position = Math.min(position + ticks * speed, horizon);
      while (waiting.length > 0 && waiting[0][0] <= position) {
        const input = waiting.shift() as Input;
        playTo(game, input[0]);
        applyInput(game, input);
      }
      playTo(game, Math.floor(position));
    },
  };
}
