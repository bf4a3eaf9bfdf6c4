import { resultOf, type GameData } from '../../engine/core/game-data.js';
import { createSnapshots } from '../../engine/snapshot.js';
import type { GameState } from '../../engine/types.js';
import { summarize, withoutRandomParts, type Ending } from './live-summary.js';
import type { GameActions, SeatSnapshot } from './types.js';

/** What the snapshots of a seat need of its session. */
export interface SnapshotOptions {
  /** Whether a game only stands in until the real seed is known. */
  isPlaceholder: (game: GameData) => boolean;
  /** A game has ended. This is called before any subscriber hears of it. */
  onGameOver?: (game: GameData, ending: Required<Ending>) => void;
}

/** Returns a function that takes a seat's snapshot of one game. It gives the last one again while nothing has changed. */
export function createSeatSnapshots(
  game: GameData,
  actions: GameActions,
  { isPlaceholder, onGameOver }: SnapshotOptions,
): (countdown: number | null) => SeatSnapshot {
  const getGameState = createSnapshots(game);
  let ending: Ending | null = game.outcome && { result: resultOf(game, game.outcome) };
  let lastGameState: GameState | undefined;
  let last: SeatSnapshot | undefined;

  return (countdown) => {
    if (game.outcome && !ending) {
      const ended = { result: resultOf(game, game.outcome), date: Date.now() };
      ending = ended;
      onGameOver?.(game, ended);
    }
    const gameState = getGameState();
    if (last && gameState === lastGameState && countdown === last.state.countdown) return last;
    lastGameState = gameState;
    const summary = summarize(game, gameState, ending, last?.summary);
    last = {
      state: { ...gameState, countdown, actions },
      summary: isPlaceholder(game) ? withoutRandomParts(summary) : summary,
    };
    return last;
  };
}
