'use server';

import { TetrominoError, verifyReplay } from 'tetromino-kit/engine';
import { OPTIONS } from './options';

/** The score that the replay really gives. See examples/leaderboard for seeds that can be used only once. */
export async function verifyScore(replay: string): Promise<string> {
  try {
    return `Verified: ${verifyReplay(replay, OPTIONS, { maxSeconds: 120 }).score}`;
  } catch (error) {
    if (error instanceof TetrominoError) return error.message;
    throw error;
  }
}
