'use server';

import { TetrominoError, verifyReplay } from 'tetromino-kit/engine';
import { OPTIONS } from './options.js';

/** The score that the replay really gives. See examples/leaderboard for seeds that can be used only once. */
export async function verifyScore(replay) {
  try {
    return `Verified: ${verifyReplay(replay, OPTIONS, { maxSeconds: 120 }).score}`;
  } catch (error) {
    if (error instanceof TetrominoError) return error.message;
    throw error;
  }
}
