import { useEffect, useState, type ReactNode } from 'react';
import { Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

/** A game to pass the time, which `paused` stops when the wait is over. */
export function WhileLoading(): ReactNode {
  const [done, setDone] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDone(true), 15_000);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <p aria-live="polite">
        {done ? 'Your export is ready.' : 'Your export will take 15 seconds. A game meanwhile?'}
      </p>
      {done && !dismissed && (
        <button style={{ justifySelf: 'start' }} onClick={() => setDismissed(true)}>
          Keep playing
        </button>
      )}
      <Tetris mode="zen" paused={done && !dismissed} style={{ height: 440 }} />
    </div>
  );
}
