import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <h1>Page not found</h1>
    <Tetris />
  </StrictMode>,
);
