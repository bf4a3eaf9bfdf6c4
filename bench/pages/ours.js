import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { createGameStore, Tetris } from 'tetromino-kit';
import { createBot } from 'tetromino-kit/bot';
import 'tetromino-kit/styles.css';

const query = new URLSearchParams(location.search);
const stores = Array.from({ length: query.get('games') ?? 1 }, () =>
  createGameStore({ mode: query.get('mode') ?? undefined }),
);

window.actions = stores[0].getState().actions;
window.restart = () => stores.forEach((store) => store.getState().actions.restart());
window.playMinutes = async (minutes) => {
  const bot = createBot(stores[0]);
  for (let second = 0; second < minutes * 60; second++) {
    bot.tick(60);
    // React renders in a microtask.
    await Promise.resolve();
  }
};

createRoot(document.getElementById('app')).render(
  stores.map((store, key) => createElement(Tetris, { key, store, autoFocus: key === 0 })),
);
