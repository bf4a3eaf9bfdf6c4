/** The part of the Web Storage interface that `persist` needs. */
export type GameStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** One versioned item in a storage. It never throws, and never overwrites what it cannot read. */
export interface StorageSlot<Value> {
  read: () => Value | undefined;
  write: (data: unknown) => void;
  /** Removes the item, unless another tab has written it since this slot last saw it. */
  clear: () => void;
}

const VERSION = 1;

/** A slot under `key`. `parse` throws for data that is damaged. */
export function createStorageSlot<Value>(
  getStorage: () => GameStorage,
  key: string,
  parse: (data: unknown) => Value,
): StorageSlot<Value> {
  /** The last text that this slot wrote or understood. */
  let known: string | undefined;

  function attempt<Result>(work: (storage: GameStorage, text: string | null) => Result): Result | undefined {
    try {
      const storage = getStorage();
      return work(storage, storage.getItem(key));
    } catch {
      // Storage that is full, blocked or missing must not stop the game.
    }
  }

  /** Reads the item, or sets it aside. If that fails it throws, so that no write can follow. */
  function load(storage: GameStorage, text: string | null): Value | undefined {
    if (!text) return;
    try {
      const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
      if (version === VERSION) {
        const value = parse(data);
        known = text;
        return value;
      }
    } catch {
      // Damaged: it is set aside below, like data of another version.
    }
    let number = 1;
    while ((storage.getItem(`${key}:aside:${number}`) ?? text) !== text) number++;
    storage.setItem(`${key}:aside:${number}`, text);
    storage.removeItem(key);
  }

  return {
    read: () => attempt(load),
    write: (data) =>
      attempt((storage, text) => {
        if (text !== known) load(storage, text);
        const next = JSON.stringify({ version: VERSION, data });
        storage.setItem(key, next);
        known = next;
      }),
    clear: () => attempt((storage, text) => void (text === known && storage.removeItem(key))),
  };
}
