/** Does some work in `localStorage`. Where that is blocked, full or damaged, the result is undefined. */
export function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
