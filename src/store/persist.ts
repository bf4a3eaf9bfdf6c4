import { boolean, fields, list, refuse, type Check } from '../engine/check.js';
import { linkOf } from '../engine/link.js';
import { resolveHandling } from '../engine/options.js';
import { resumeGame } from '../engine/replay/playback.js';
import type { Game } from '../engine/types.js';
import { checkKeyMap } from '../input/check-keys.js';
import { listen, stopAll } from '../input/dom.js';
import { internalsOf, type Preferences } from './internals.js';
import { scoresOf, type RankedScore } from './scores.js';
import { createStorageSlot, type GameStorage } from './storage-slot.js';
import type { GameStore } from './types.js';

/** Where to keep things: under a key, in localStorage unless another storage is given. */
export type Persist = string | { key: string; storage?: GameStorage };

const parsePreferences = (data: unknown): Preferences =>
  fields(data, 'settings', {
    keys: checkKeyMap,
    handling: (handling) => resolveHandling(handling) && (handling as Preferences['handling']),
    sound: boolean,
    patterns: boolean,
    ghost: boolean,
  });

const SAMPLE_SCORE: RankedScore = {
  table: '',
  byTime: false,
  score: 0,
  lines: 0,
  seconds: 0,
  date: 0,
  replay: '',
};

const checkScore: Check<RankedScore> = (score, name) =>
  Object.entries(SAMPLE_SCORE).every(
    ([key, sample]) => typeof (score as Record<string, unknown>)[key] === typeof sample,
  )
    ? (score as RankedScore)
    : refuse(name, score, 'a score');

/**
 * Restores the game, the settings and the high scores from a storage, and keeps them there until
 * the returned function is called.
 */
export function persistStore(store: GameStore, prop: Persist | undefined): () => void {
  const key = typeof prop === 'string' ? prop : prop?.key;
  if (typeof key !== 'string') refuse('persist', prop, 'a key, or { key, storage }');
  const { storage } = typeof prop === 'object' ? prop : {};
  const getStorage = (): GameStorage => storage ?? localStorage;

  const { extras, load, catchUp, applyHandling } = internalsOf(store);
  const { actions } = store.getState();
  const gameSlot = createStorageSlot(getStorage, `${key}:game`, (data) => resumeGame(data as string));
  const settingsSlot = createStorageSlot(getStorage, `${key}:settings`, parsePreferences);
  const scoresSlot = createStorageSlot(getStorage, `${key}:scores`, (data) =>
    list(checkScore, 0, Infinity)(data, key),
  );

  /** Reads before every write, so that the scores of another tab are kept. */
  function mergeScores(): readonly RankedScore[] {
    const { storedScores, results } = extras.getState();
    const merged = scoresOf({ storedScores: [...(scoresSlot.read() ?? []), ...storedScores], results });
    extras.setState({ storedScores: merged, results: [] });
    return merged;
  }

  function saveGame(): void {
    if (leavesSaveAlone) return;
    const { status } = store.getState();
    if (status === 'over') gameSlot.clear();
    else if (status !== 'ready') gameSlot.write(actions.getReplay());
  }

  /** A paused game is saved already, and saving it again could bury another tab's newer one. */
  function saveIfPlaying(): void {
    catchUp();
    if (store.getState().status === 'playing') saveGame();
  }

  const saved = gameSlot.read();
  const inProgress = ['playing', 'paused'].includes(store.getState().status);
  const isOtherGame = (game: Game): boolean => linkOf(game).play.setup.seed !== linkOf(store).play.setup.seed;
  /** A game in progress is not destroyed for the save, nor the save for that game. */
  let leavesSaveAlone = !!saved && inProgress && isOtherGame(saved);
  if (saved && !inProgress) load(saved);
  const preferences = settingsSlot.read();
  if (preferences) extras.setState({ preferences });
  // This also replaces the handling that a saved game came with.
  actions.setHandling(preferences?.handling ?? {});
  mergeScores();

  const stopListening = stopAll(
    store.subscribe(
      (state, before) => (state.stats !== before.stats || state.status !== before.status) && saveGame(),
    ),
    store.on('start', () => (leavesSaveAlone = false)),
    store.on('gameOver', () => scoresSlot.write(mergeScores())),
    extras.subscribe(
      (now, before) => now.preferences !== before.preferences && settingsSlot.write(now.preferences),
    ),
    listen(window, 'pagehide', saveIfPlaying),
  );
  return () => {
    saveIfPlaying();
    stopListening();
    // What came from this key must not find its way under another.
    const hadHandling = extras.getState().preferences.handling;
    extras.setState({ storedScores: [], preferences: {} });
    if (hadHandling) applyHandling();
  };
}
