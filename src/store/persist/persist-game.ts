import { listen, stopAll, type Stop } from '../../dom.js';
import type { GameData } from '../../engine/core/game-data.js';
import type { Setup } from '../../engine/options/setup.js';
import type { SoloSession } from '../session/solo-session.js';
import type { SaveStorage } from './save-storage.js';

/**
 * For each game, the replay that it last left in each item. Two players' games may have the same seed
 * and options, so only this tells whose save an item holds.
 */
const lastSaves = new WeakMap<GameData, Map<string, string>>();

const isInProgress = ({ status }: GameData): boolean => status === 'playing' || status === 'paused';

/** Restores a saved game unless one is in progress, and then saves the session's game as it is played. */
export function persistGame(session: SoloSession, { game: item }: SaveStorage): Stop {
  const [seat] = session.seats;
  const lastSaveOf = (game: GameData): string | undefined => lastSaves.get(game)?.get(item.key);

  function noteSave(game: GameData, replay: string): void {
    lastSaves.set(game, (lastSaves.get(game) ?? new Map<string, string>()).set(item.key, replay));
  }

  /** The setup of a game that was in progress before it met another's save. It is not saved, so that both survive. */
  let unsavedSetup: Setup | undefined;
  let previous = seat.game;

  function save(): void {
    const { game } = seat;
    // A game that has been reset is given up.
    if (game !== previous && game.status === 'ready') item.remove(lastSaveOf(previous));
    previous = game;
    if (game.setup === unsavedSetup) return;
    if (game.status === 'over') item.remove(lastSaveOf(game));
    if (!isInProgress(game)) return;
    const replay = seat.actions.getReplay();
    if (replay !== lastSaveOf(game) && item.write(replay)) noteSave(game, replay);
  }

  /** A paused game is saved already, and saving it again could bury another tab's newer one. */
  function saveIfPlaying(): void {
    session.clock.update();
    if (seat.game.status === 'playing') save();
  }

  // The game may have ended while nothing saved it, and its old save must not bring it back.
  if (seat.game.status === 'over') save();
  const saved = item.read();
  if (saved && !isInProgress(seat.game) && saved.game.status !== 'ready') {
    noteSave(saved.game, saved.replay);
    session.load(saved.game);
    previous = saved.game;
  } else if (saved && lastSaveOf(seat.game) === undefined && saved.replay !== seat.actions.getReplay()) {
    unsavedSetup = seat.game.setup;
  } else save();

  return stopAll(
    saveIfPlaying,
    seat.store.subscribe(
      (state, before) => (state.stats !== before.stats || state.status !== before.status) && save(),
    ),
    listen(window, 'pagehide', saveIfPlaying),
  );
}
