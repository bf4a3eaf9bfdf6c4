import { useState } from 'react';

// An item for each game, so that two tabs cannot overwrite each other's.
const PREFIX = 'leaderboard:unsent:';

/** Without storage, the games last as long as the page. */
function inStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

const readAll = (storage) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(storage.getItem(key)));

/** The finished games that the server has yet to accept, newest first. They outlast another game and a reload. */
export function useUnsent() {
  const [games, setGames] = useState(() => inStorage(readAll) ?? []);
  return {
    games,
    keep({ seed, replay, score }) {
      inStorage((storage) => storage.setItem(PREFIX + seed, JSON.stringify({ seed, replay, score })));
      setGames((others) => [{ seed, replay, score }, ...others]);
    },
    drop({ seed }) {
      inStorage((storage) => storage.removeItem(PREFIX + seed));
      setGames((all) => all.filter((game) => game.seed !== seed));
    },
  };
}
