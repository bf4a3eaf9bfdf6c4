import { createElement } from 'react';
import 'react/jsx-runtime';
import { renderToString } from 'react-dom/server';

// As in a page that loads the ES modules with no bundler. React needs `process` only while it loads.
const { stdout } = process;
delete globalThis.process;

const { Tetris } = await import('tetromino-kit');
stdout.write(`${renderToString(createElement(Tetris, { theme: 'lcd', keys: { hold: ['KeyV'] } }))}\n`);
