import { randomUUID } from 'node:crypto';
import { TetrominoError, verifyReplay } from 'tetromino-kit/engine';

const MAX_OPEN_SEEDS = 10_000;
const MAX_NAME = 20;
const TABLE_SIZE = 10;

/** An entry that is turned down, with the HTTP status to answer with. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function finalState(replay, seed) {
  try {
    // Every option but the seed must be at its default, so no easier game gets in.
    return verifyReplay(replay, { seed });
  } catch (error) {
    throw error instanceof TetrominoError ? new Refusal(422, error.message) : error;
  }
}

/** A table of scores in memory, which trusts nothing but the replay. */
export function createLeaderboard() {
  /** Seeds that were handed out and not yet used, oldest first. */
  const openSeeds = new Set();
  let entries = [];

  return {
    entries: () => entries,
    newSeed() {
      const seed = randomUUID();
      openSeeds.add(seed);
      if (openSeeds.size > MAX_OPEN_SEEDS) openSeeds.delete(openSeeds.values().next().value);
      return seed;
    },
    submit({ name, seed, replay }) {
      if (typeof name !== 'string' || !name.trim() || name.length > MAX_NAME)
        throw new Refusal(400, `A name is 1 to ${MAX_NAME} characters.`);
      if (!openSeeds.has(seed)) throw new Refusal(409, 'That seed has been used, or was never handed out.');
      const { status, score, lines } = finalState(replay, seed);
      if (status !== 'over') throw new Refusal(422, 'That game is not over.');
      openSeeds.delete(seed);
      entries = [...entries, { name, score, lines, replay, date: Date.now() }]
        .sort((a, b) => b.score - a.score)
        .slice(0, TABLE_SIZE);
    },
  };
}
