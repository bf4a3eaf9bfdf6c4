import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import Tetris from 'react-tetris';
import './peer.css';

// With `?still`, no step of gravity comes into a trace.
if (location.search === '?still') window.setInterval = () => 0;

function layout({ HeldPiece, Gameboard, PieceQueue, points, linesCleared, controller }) {
  window.restart = controller.restart;
  return h(
    'main',
    null,
    h(HeldPiece),
    h('p', null, `Points: ${points}, lines: ${linesCleared}`),
    h(Gameboard),
    h(PieceQueue),
  );
}

createRoot(document.getElementById('app')).render(h(Tetris, null, layout));
