/** The part of the Web Storage interface that `persist` needs. */
export type GameStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** One versioned item in a storage. It never throws, and never overwrites what it cannot read. */
export interface StorageItem<Value> {
  readonly key: string;
  read: () => Value | undefined;
  /** Returns whether the data has been stored. */
  write: (data: unknown) => boolean;
  /** Removes the item. */
  clear: () => void;
}

/** A storage that returns something for every key must not be searched for ever. */
const MAX_BACKUPS = 1000;

/** Moves an item to the first free backup key. Throws if there is none. */
function moveToBackup(storage: GameStorage, key: string, text: string): void {
  for (let number = 1; number <= MAX_BACKUPS; number++) {
    const there = storage.getItem(`${key}:aside:${number}`);
    if (there && there !== text) continue;
    storage.setItem(`${key}:aside:${number}`, text);
    storage.removeItem(key);
    return;
  }
  throw new RangeError(key);
}

/** The item under `key`. `parse` throws for data that is damaged. `version` is the storage version that brought the item in. */
export function createStorageItem<Value>(
  getStorage: () => GameStorage,
  key: string,
  parse: (data: unknown) => Value,
  version = 1,
): StorageItem<Value> {
  /** The last text that this object wrote or understood. */
  let known: string | undefined;

  function attempt<Result>(work: (storage: GameStorage, text: string | null) => Result): Result | undefined {
    try {
      const storage = getStorage();
      return work(storage, storage.getItem(key));
    } catch {
      // Storage that is full, blocked or missing must not stop the game.
    }
  }

  /** Reads the item, or moves it to a backup key. If that fails it throws, so that no write can follow. */
  function load(storage: GameStorage, text: string | null): Value | undefined {
    if (!text) return;
    try {
      const stored = JSON.parse(text) as { version: unknown; data: unknown };
      if (stored.version === version) {
        const value = parse(stored.data);
        known = text;
        return value;
      }
    } catch {
      // Damaged: it is moved to a backup key below, like data of another version.
    }
    moveToBackup(storage, key, text);
  }

  return {
    key,
    read: () => attempt(load),
    write: (data) =>
      !!attempt((storage, text) => {
        if (text !== known) load(storage, text);
        const next = JSON.stringify({ version, data });
        if (next !== text) storage.setItem(key, next);
        known = next;
        return true;
      }),
    clear: () => attempt((storage) => storage.removeItem(key)),
  };
}
