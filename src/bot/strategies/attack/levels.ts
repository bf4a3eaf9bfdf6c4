import type { BotLevel } from '../../options.js';
import type { BeamOptions } from './beam-search.js';
import { BEGINNER, NO_SPINS, TUNED } from './weights.js';

/** How a level plays. */
export interface LevelSettings extends BeamOptions {
  readonly piecesPerSecond: number;
  readonly usesHold: boolean;
  /** Whether it slides and spins pieces under the stack. */
  readonly tucks: boolean;
  /** Of a hundred pieces, how many go to the second best placement, and how many are misdropped by a column. */
  readonly secondBestPercent: number;
  readonly misdropPercent: number;
}

/** The paces are those of TETR.IO's ranks D, A and SS, and a little above X. */
export const LEVELS: Record<BotLevel, LevelSettings> = {
  easy: {
    piecesPerSecond: 0.7,
    beamWidth: 3,
    depth: 1,
    weights: BEGINNER,
    usesHold: false,
    tucks: false,
    secondBestPercent: 10,
    misdropPercent: 2,
  },
  medium: {
    piecesPerSecond: 1.1,
    beamWidth: 3,
    depth: 2,
    weights: NO_SPINS,
    usesHold: true,
    tucks: false,
    secondBestPercent: 0,
    misdropPercent: 1,
  },
  hard: {
    piecesPerSecond: 1.8,
    beamWidth: 3,
    depth: 3,
    weights: TUNED,
    usesHold: true,
    tucks: true,
    secondBestPercent: 0,
    misdropPercent: 0,
  },
  expert: {
    piecesPerSecond: 2.7,
    beamWidth: 40,
    depth: 6,
    weights: TUNED,
    usesHold: true,
    tucks: true,
    secondBestPercent: 0,
    misdropPercent: 0,
  },
};
