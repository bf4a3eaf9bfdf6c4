import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Tetris } from 'tetromino-kit';

console.log(
  renderToString(
    createElement(Tetris, { persist: 'key', autoStart: true, demo: true, sound: true, mode: 'sprint' }),
  ),
);
