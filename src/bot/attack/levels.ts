import type { Style } from './beam.js';
import { EAGER, PLAIN, TUNED } from './weights.js';

/** How well a bot plays to attack. */
export type BotLevel = 'easy' | 'medium' | 'hard' | 'expert';

/** How a level plays. */
export interface Skill extends Style {
  readonly piecesPerSecond: number;
  readonly usesHold: boolean;
  /** Whether it slides and spins pieces under the stack. */
  readonly tucks: boolean;
  /** Of a hundred pieces, how many go to a place that only looks good, and how many a column astray. */
  readonly misjudged: number;
  readonly misdropped: number;
}

/** The paces are those of TETR.IO's ranks D, A and SS, and a little above X. */
export const SKILLS: Record<BotLevel, Skill> = {
  easy: {
    piecesPerSecond: 0.7,
    breadth: 3,
    depth: 1,
    weights: EAGER,
    usesHold: false,
    tucks: false,
    misjudged: 10,
    misdropped: 2,
  },
  medium: {
    piecesPerSecond: 1.1,
    breadth: 3,
    depth: 2,
    weights: PLAIN,
    usesHold: true,
    tucks: false,
    misjudged: 0,
    misdropped: 1,
  },
  hard: {
    piecesPerSecond: 1.8,
    breadth: 3,
    depth: 3,
    weights: TUNED,
    usesHold: true,
    tucks: true,
    misjudged: 0,
    misdropped: 0,
  },
  expert: {
    piecesPerSecond: 2.7,
    breadth: 40,
    depth: 6,
    weights: TUNED,
    usesHold: true,
    tucks: true,
    misjudged: 0,
    misdropped: 0,
  },
};
