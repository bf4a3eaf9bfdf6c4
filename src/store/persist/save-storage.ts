import { isRecord, list, throwInvalid, type Check } from '../../engine/check.js';
import type { GameData } from '../../engine/core/game-data.js';
import { restoreGame } from '../../engine/replay/playback.js';
import { openOwnReplay } from '../../engine/replay/open.js';
import { hasReplay, withoutReplay, type RankedScore } from '../profile/scores.js';
import { checkSettings, mergeChanges, type PlayerSettings, type Preferences } from '../profile/settings.js';
import { createStorageItem, type GameStorage, type StorageItem } from './storage-item.js';

/** The items under one key. A write that finds no room gives up the oldest tables' replays, and nothing else. */
export interface SaveStorage {
  readonly game: StorageItem<{ replay: string; game: GameData }>;
  readonly settings: Pick<StorageItem<PlayerSettings>, 'key' | 'read'> & {
    write: (settings: PlayerSettings) => void;
  };
  /** Each is checked against the offers when it is used, so any object will do. */
  readonly picks: StorageItem<Preferences['picks']>;
  readonly scores: Omit<StorageItem<RankedScore[]>, 'write'> & {
    /** Returns the scores as they have been stored, or undefined if they could not be. */
    write: (scores: readonly RankedScore[]) => readonly RankedScore[] | undefined;
  };
}

const SCORE_FIELDS = {
  table: 'string',
  byTime: 'boolean',
  score: 'number',
  lines: 'number',
  seconds: 'number',
  date: 'number',
  replay: 'string',
};

const checkScore: Check<RankedScore> = (score, name) =>
  Object.entries(SCORE_FIELDS).every(
    ([field, type]) => typeof (score as Record<string, unknown>)[field] === type,
  )
    ? (score as RankedScore)
    : throwInvalid(name, score, 'a score');

/** The first step gives up this part of the tables: room for many games, and five steps at most. */
const FIRST_SHARE = 1 / 16;

/** The scores with ever more tables' replays given up, beginning with those played longest ago. */
function* withFewerReplays(scores: readonly RankedScore[]): Generator<RankedScore[]> {
  const lastPlayed = new Map<string, number>();
  for (const { table, date } of scores.filter(hasReplay)) {
    lastPlayed.set(table, Math.max(date, lastPlayed.get(table) ?? date));
  }
  const oldestFirst = [...lastPlayed].sort(([, a], [, b]) => a - b).map(([table]) => table);
  let count = 0;
  while (count < oldestFirst.length) {
    count = Math.ceil(count * 2 || oldestFirst.length * FIRST_SHARE);
    const givenUp = new Set(oldestFirst.slice(0, count));
    yield scores.map((score) => (givenUp.has(score.table) ? withoutReplay(score) : score));
  }
}

/** The items under a key. */
export function createSaveStorage(getStorage: () => GameStorage, key: string): SaveStorage {
  const scores = createStorageItem(getStorage, `${key}:scores`, (data) =>
    list(checkScore, 0, Infinity)(data, key),
  );

  function writeScores(whole: readonly RankedScore[]): readonly RankedScore[] | undefined {
    if (scores.write(whole)) return whole;
    for (const lighter of withFewerReplays(whole)) if (scores.write(lighter)) return lighter;
  }

  const withEviction = <Value>(item: StorageItem<Value>): StorageItem<Value> => ({
    ...item,
    write(data) {
      if (item.write(data)) return true;
      const whole = scores.read();
      if (!whole) return false;
      for (const lighter of withFewerReplays(whole))
        if (scores.write(lighter) && item.write(data)) return true;
      // Giving them up did not help, so the replays go back.
      scores.write(whole);
      return false;
    },
  });

  const parseGame = (data: unknown): { replay: string; game: GameData } => ({
    game: restoreGame(openOwnReplay(data)),
    replay: data as string,
  });

  const [settings, controls] = ['settings', 'controls'].map((name) =>
    withEviction(createStorageItem(getStorage, `${key}:${name}`, (data) => checkSettings(data, key))),
  );

  return {
    game: withEviction(createStorageItem(getStorage, `${key}:game`, parseGame)),
    // Version 0.2 kept some settings in an item of their own, `controls`. The next write moves them over.
    settings: {
      key: settings.key,
      read() {
        const [stored, older] = [settings.read(), controls.read()];
        return older ? mergeChanges(older, stored ?? {}) : stored;
      },
      write(data) {
        if (settings.write(data) && controls.read()) controls.clear();
      },
    },
    picks: withEviction(
      createStorageItem(getStorage, `${key}:picks`, (data) =>
        isRecord(data) ? data : throwInvalid(key, data, 'picks'),
      ),
    ),
    scores: { ...scores, write: writeScores },
  };
}
