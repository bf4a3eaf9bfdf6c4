// Puts React and the built package on `window`, for a browser test or a script to render with.
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import * as kit from 'tetromino-kit';
import { createBot } from 'tetromino-kit/bot';
import * as engine from 'tetromino-kit/engine';
import * as image from 'tetromino-kit/image';
import * as online from 'tetromino-kit/online';
import * as versus from 'tetromino-kit/versus';
import * as locales from 'tetromino-kit/locales';

let root;

/** Renders into #app, at once. */
function show(element) {
  root ??= createRoot(document.getElementById('app'));
  flushSync(() => root.render(element));
}

/** A store in mid-game: a bot has played some pieces, and then a few have fallen where they spawned. */
function midGame(options, pieces = 23) {
  const store = kit.createGameStore({ seed: 12, ...options });
  const { actions } = store.getState();
  const bot = createBot(store);
  const tap = (button) => (actions.press(button), actions.tick(1), actions.release(button), actions.tick(1));
  const locked = () => store.getState().stats.pieces;
  const playing = () => store.getState().status === 'playing';
  actions.start();
  while (playing() && locked() < pieces) bot.tick();
  [-4, 3, -1, 4, -3, 1].forEach((columns, index) => {
    actions.release('softDrop');
    while (playing() && (!store.getState().piece || store.getState().clearing.length)) actions.tick(1);
    const shift = store.getState().rules.extends === 'winapi' ? columns + 4 : columns;
    for (let step = 0; step < Math.abs(shift); step++) tap(shift < 0 ? 'left' : 'right');
    actions.press('softDrop');
    const landed = locked() + 1;
    const lastOne = () => index === 5 && store.getState().piece.cells[0][1] > 2;
    while (playing() && locked() < landed && !lastOne()) actions.tick(1);
  });
  actions.release('softDrop');
  return store;
}

Object.assign(window, {
  React,
  h: React.createElement,
  createPortal,
  createRoot,
  hydrateRoot,
  flushSync,
  show,
  midGame,
  createBot,
  locales,
  kit: { ...engine, ...image, ...kit, ...versus, ...online },
});
