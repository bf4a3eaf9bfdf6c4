import { isRecord, list, throwInvalid, type Check } from '../../engine/check.js';
import { ENVELOPE_WIDTH } from '../../engine/replay/format.js';
import { openOwnReplay } from '../../engine/replay/open.js';
import { hasReplay, withoutReplay, type RankedScore } from '../profile/scores.js';
import { checkSettings, mergeChanges, type PlayerSettings, type Preferences } from '../profile/settings.js';
import { createStorageItem, type GameStorage, type StorageItem } from './storage-item.js';

/** A game in progress, as it is stored. */
export interface Save {
  readonly id: string;
  readonly replay: string;
}

/** The items under one key. A write that finds no room gives up the oldest tables' replays, and nothing else. */
export interface SaveStorage {
  /** The games in progress, the most recently played first. */
  readonly saves: { readonly key: string; read: () => Save[]; write: (saves: readonly Save[]) => boolean };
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

const checkSave: Check<Save> = (save, name) =>
  isRecord(save) && typeof save.id === 'string' && typeof save.replay === 'string'
    ? { ...save, id: save.id, replay: save.replay }
    : throwInvalid(name, save, 'a save');

/** The id of version 1's only save, which had none. */
const OLD_SAVE_ID = 'version 1';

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

  const saves = withEviction(
    createStorageItem(getStorage, `${key}:saves`, (data) => list(checkSave, 0, Infinity)(data, key), 2),
  );
  const settings = withEviction(
    createStorageItem(getStorage, `${key}:settings`, (data) => checkSettings(data, key)),
  );
  // These two are of version 1. Each is read along with its successor, and removed once that has been written.
  const oldGame = createStorageItem(getStorage, `${key}:game`, (data) => openOwnReplay(data) && `${data}`);
  const oldControls = createStorageItem(getStorage, `${key}:controls`, (data) => checkSettings(data, key));

  return {
    saves: {
      key: saves.key,
      read() {
        const [stored = [], old] = [saves.read(), oldGame.read()];
        if (!old || stored.some(({ replay }) => replay === old)) return stored;
        const isIdTaken = stored.some(({ id }) => id === OLD_SAVE_ID);
        return [{ id: isIdTaken ? old.slice(0, ENVELOPE_WIDTH) : OLD_SAVE_ID, replay: old }, ...stored];
      },
      write(data) {
        // Where there is no room for both items at once, the old save goes on in its old place.
        if (data.length > 0 && !saves.write(data))
          return data[0].id === OLD_SAVE_ID && !!oldGame.read() && oldGame.write(data[0].replay);
        if (data.length === 0 && saves.read()) saves.clear();
        if (oldGame.read()) oldGame.clear();
        return true;
      },
    },
    settings: {
      key: settings.key,
      read() {
        const [stored, older] = [settings.read(), oldControls.read()];
        return older ? mergeChanges(older, stored ?? {}) : stored;
      },
      write(data) {
        if (settings.write(data) && oldControls.read()) oldControls.clear();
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
