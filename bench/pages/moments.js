import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import { Tetris } from 'tetromino-kit';
import { defineRules } from 'tetromino-kit/engine';
import { Versus } from 'tetromino-kit/versus';
import 'tetromino-kit/styles.css';

const { board, pieces, theme, isMatch } = JSON.parse(new URLSearchParams(location.search).get('scene'));
// Nothing falls, so that a trace has only what the key brought.
const rules = { extends: 'guideline', gravity: [100_000], lockDelay: 100_000, bag: pieces };
const shared = { theme, seed: 1, autoFocus: true };

const match = () =>
  h(Versus, {
    ...shared,
    countdown: 0,
    players: [
      { keys: { left: ['ArrowLeft'], right: ['ArrowRight'], rotateCw: ['ArrowUp'] } },
      { keys: { hardDrop: ['KeyM'] } },
    ],
    rules: defineRules({
      ...rules,
      id: 'scene',
      onStart: (game) => board.forEach((row) => game.addRow(row)),
    }),
  });

createRoot(document.getElementById('app')).render(
  isMatch ? match() : h(Tetris, { ...shared, rules, board, pieces }),
);
