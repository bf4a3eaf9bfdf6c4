'use client';

import { useState } from 'react';
import { Board, GameRoot, NextPiece, Overlay, Score, Timer, TouchControls } from 'tetromino-kit';
import { verifyScore } from './actions.js';
import './brand.css';
import { OPTIONS } from './options.js';

export default function Branded() {
  const [verdict, setVerdict] = useState('');
  return (
    <main>
      <GameRoot
        {...OPTIONS}
        className="brand"
        colorScheme="light"
        onGameOver={({ replay }) => verifyScore(replay).then(setVerdict)}
      >
        <Board />
        <aside>
          <NextPiece count={2} />
          <Score />
          <Timer />
        </aside>
        <TouchControls />
        <Overlay>{verdict}</Overlay>
      </GameRoot>
    </main>
  );
}
