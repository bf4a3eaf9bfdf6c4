import { useEffect, useState, type ReactNode } from 'react';
import { Board, createGameStore, GameProvider } from 'tetromino-kit';
import { createBot } from 'tetromino-kit/bot';
import 'tetromino-kit/styles.css';

/** A small game that plays itself. */
export function LoadingIndicator(): ReactNode {
  const [store] = useState(() =>
    createGameStore({ rules: { extends: 'guideline', width: 6, height: 8 }, mode: 'zen' }),
  );

  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const bot = createBot(store, { piecesPerSecond: 2 });
    store.getState().actions.start();
    const timer = setInterval(() => bot.tick(3), 50);
    return () => clearInterval(timer);
  }, [store]);

  return (
    <GameProvider store={store}>
      <Board role="progressbar" aria-label="Loading" style={{ width: 96 }} />
    </GameProvider>
  );
}
