import { listen, stopAll, type Stop } from '../../dom.js';
import type { GameData } from '../../engine/core/game-data.js';
import { TetrominoError } from '../../engine/error.js';
import type { Setup } from '../../engine/options/setup.js';
import { openOwnReplay } from '../../engine/replay/open.js';
import { restoreGame } from '../../engine/replay/playback.js';
import type { SoloSession } from '../session/solo-session.js';
import type { Save, SaveStorage } from './save-storage.js';

/** The save of a game as this tab last wrote or read it. If the stored one differs, another tab has played on. */
interface KnownSave {
  save: Save;
  /** How far the game was then. */
  progress: string;
}

const MAX_SAVES = 10;

/** For each game, its save under each key. A game is known by its setup, which an undo keeps. */
const knownSaves = new WeakMap<Setup, Map<string, KnownSave>>();

/** The game that each session had when it was last being saved. A host's store may be restarted before it is again. */
const lastGames = new WeakMap<SoloSession, GameData>();

const isInProgress = ({ status }: GameData): boolean => status === 'playing' || status === 'paused';
const progressOf = ({ ticks, stats }: GameData): string => `${ticks} ticks, ${stats.pieces} pieces`;
const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * The game of a save, or undefined if it cannot stand in for a game with this setup. It may be damaged or too new, or
 * differ in being practice or in its coded rules.
 */
function restore({ replay }: Save, { practice, rules }: Setup): GameData | undefined {
  try {
    const opened = openOwnReplay(replay, rules);
    const isSameKind = opened.setup.practice === practice && opened.setup.rules.id === rules.id;
    const game = isSameKind ? restoreGame(opened) : undefined;
    return game && isInProgress(game) ? game : undefined;
  } catch (error) {
    if (!(error instanceof TetrominoError)) throw error;
  }
}

/** Restores the latest save that the session can play, unless it has a game in progress. Then keeps each game saved. */
export function persistGame(session: SoloSession, { saves }: SaveStorage): Stop {
  const [seat] = session.seats;
  let previous = lastGames.get(session) ?? seat.game;

  const knownOf = (game: GameData): KnownSave | undefined => knownSaves.get(game.setup)?.get(saves.key);

  function remember(game: GameData, save: Save): void {
    const byKey = knownSaves.get(game.setup) ?? new Map<string, KnownSave>();
    knownSaves.set(game.setup, byKey.set(saves.key, { save, progress: progressOf(game) }));
  }

  /** What another tab has made of a game's save, if it has changed it. */
  function newerSaveOf(game: GameData, stored: readonly Save[]): Save | undefined {
    const known = knownOf(game)?.save;
    return stored.find(({ id, replay }) => id === known?.id && replay !== known.replay);
  }

  function load(save: Save): boolean {
    const game = restore(save, seat.game.setup);
    if (!game) return false;
    remember(game, save);
    previous = game;
    session.load(game);
    return true;
  }

  function write(game: GameData): void {
    const stored = saves.read();
    // Two tabs that have each played on become two saves.
    const id = (!newerSaveOf(game, stored) && knownOf(game)?.save.id) || newId();
    const save = { id, replay: seat.actions.getReplay() };
    if (saves.write([save, ...stored.filter((other) => other.id !== id)].slice(0, MAX_SAVES)))
      remember(game, save);
  }

  /** Saves a game that came paused, from a replay or another key. Nobody has played it here, so it goes behind the others. */
  function append(game: GameData): void {
    const stored = saves.read();
    const replay = seat.actions.getReplay();
    const twin = stored.find((save) => save.replay === replay);
    const save = twin ?? { id: newId(), replay };
    if (twin || (stored.length < MAX_SAVES && saves.write([...stored, save]))) remember(game, save);
  }

  /** A save that another tab has played on from is that tab's by now, and stays. */
  function remove(game: GameData): void {
    const known = knownOf(game)?.save;
    if (!known) return;
    const stored = saves.read();
    const others = stored.filter(({ id, replay }) => id !== known.id || replay !== known.replay);
    if (others.length < stored.length) saves.write(others);
  }

  const isSaved = (game: GameData): boolean =>
    game.status === 'paused' && knownOf(game)?.progress === progressOf(game);

  function sync(wasPlaying: boolean): void {
    const { game } = seat;
    // The last game has been restarted or quit.
    if (game.setup !== previous.setup) remove(previous);
    previous = game;
    if (game.status === 'over') remove(game);
    else if (game.status === 'paused' && !wasPlaying && !knownOf(game)) append(game);
    else if (isInProgress(game) && (wasPlaying || !isSaved(game))) write(game);
  }

  function catchUpWithOtherTab(): void {
    const newer = isSaved(seat.game) && newerSaveOf(seat.game, saves.read());
    if (newer) load(newer);
  }

  function saveIfPlaying(): void {
    session.clock.update();
    if (seat.game.status === 'playing') sync(true);
  }

  // The game may have ended while nothing saved it, and its old save must not bring it back.
  sync(false);
  if (!isInProgress(seat.game)) saves.read().some(load);

  return stopAll(
    saveIfPlaying,
    seat.store.subscribe(({ stats, status }, before) => {
      if (stats !== before.stats || status !== before.status) sync(before.status === 'playing');
    }),
    session.onBeforeResume(catchUpWithOtherTab),
    // So the pause screen of a tab that the player comes back to shows the board that they will resume.
    listen(window, 'focus', catchUpWithOtherTab),
    listen(window, 'pagehide', saveIfPlaying),
    () => lastGames.set(session, previous),
  );
}
