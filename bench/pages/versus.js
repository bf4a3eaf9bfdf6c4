import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Versus } from 'tetromino-kit/versus';
import 'tetromino-kit/styles.css';

createRoot(document.getElementById('app')).render(
  createElement(Versus, { players: ['human', 'expert'], wins: 99, autoFocus: true }),
);
