import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Board, Diagram } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

const board = ['L..ZZ.S...', 'L...ZZSSOO', 'LL.IIIISOO'];
const pages = ['One', 'Two', 'Three'].map((comment) => ({ board, comment }));
const PARTS = {
  Diagram: (key) => createElement(Diagram, { key, pages }),
  'Diagram of 20 rows': (key) => createElement(Diagram, { key, pages, rows: 20 }),
  'Board of 20 rows': (key) => createElement(Board, { key, board, rows: 20 }),
};

window.names = Object.keys(PARTS);

/** Mounts a hundred of a part and lays them out. Returns the milliseconds, and how many elements they have. */
window.mount = (name) => {
  const app = document.getElementById('app');
  const start = performance.now();
  flushSync(() => createRoot(app).render(Array.from({ length: 100 }, (_, key) => PARTS[name](key))));
  app.getBoundingClientRect();
  return [performance.now() - start, app.querySelectorAll('*').length];
};
