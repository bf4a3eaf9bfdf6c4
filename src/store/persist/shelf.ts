import { isRecord, list, refuse, type Check } from '../../engine/check.js';
import type { Play } from '../../engine/core/play.js';
import { restorePlay } from '../../engine/replay/playback.js';
import { readReplay } from '../../engine/replay/reader.js';
import type { StoreLink } from '../link.js';
import { hasReplay, withoutReplay, type RankedScore } from '../scores.js';
import { checkSettings, layChanges, type PlayerSettings, type Preferences } from '../settings.js';
import { createSlot, type GameStorage, type Slot } from './slot.js';

/** The items under one key. A write that finds no room gives up the oldest tables' replays, and nothing else. */
export interface Shelf {
  readonly game: Slot<{ replay: string; play: Play }>;
  readonly settings: Pick<Slot<PlayerSettings>, 'read'> & { write: (settings: PlayerSettings) => void };
  /** Each is checked against the offers when it is used, so any object will do. */
  readonly picks: Slot<Preferences['picks']>;
  readonly scores: Omit<Slot<RankedScore[]>, 'write'> & {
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
    : refuse(name, score, 'a score');

/** The first step gives up this part of the tables: room for many games, and five steps at most. */
const FIRST_SHARE = 1 / 16;

/** The scores with ever more tables' replays given up, beginning with those played longest ago. */
function* lighterVersions(scores: readonly RankedScore[]): Generator<RankedScore[]> {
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

/** The shelf of a key. */
export function createShelf(
  getStorage: () => GameStorage,
  key: string,
  setupOf: StoreLink['setupOf'],
): Shelf {
  const scores = createSlot(getStorage, `${key}:scores`, (data) => list(checkScore, 0, Infinity)(data, key));

  function writeScores(whole: readonly RankedScore[]): readonly RankedScore[] | undefined {
    if (scores.write(whole)) return whole;
    for (const lighter of lighterVersions(whole)) if (scores.write(lighter)) return lighter;
  }

  const makingRoom = <Value>(slot: Slot<Value>): Slot<Value> => ({
    ...slot,
    write(data) {
      if (slot.write(data)) return true;
      const whole = scores.read();
      if (!whole) return false;
      for (const lighter of lighterVersions(whole))
        if (scores.write(lighter) && slot.write(data)) return true;
      // Giving them up did not help, so the replays go back.
      scores.write(whole);
      return false;
    },
  });

  const parseGame = (data: unknown): { replay: string; play: Play } => ({
    play: restorePlay(readReplay(data, setupOf)),
    replay: data as string,
  });

  // A tab of version 0.1 would set its settings aside over a field that it does not know, so those stand apart.
  const [basic, extra] = ['settings', 'controls'].map((item) =>
    makingRoom(createSlot(getStorage, `${key}:${item}`, (data) => checkSettings(data, key))),
  );

  return {
    game: makingRoom(createSlot(getStorage, `${key}:game`, parseGame)),
    settings: {
      read() {
        const [settings, more] = [basic.read(), extra.read()];
        return more ? layChanges(more, settings ?? {}) : settings;
      },
      write({ dropGuard, keys: { restart, undo, hint, ...keys } = {}, ...settings }) {
        basic.write({ ...settings, keys: Object.keys(keys).length > 0 ? keys : undefined });
        const newer = restart || undo || hint;
        if (newer || dropGuard !== undefined || extra.read())
          extra.write({ dropGuard, keys: newer && { restart, undo, hint } });
      },
    },
    picks: makingRoom(
      createSlot(getStorage, `${key}:picks`, (data) => (isRecord(data) ? data : refuse(key, data, 'picks'))),
    ),
    scores: { ...scores, write: writeScores },
  };
}
