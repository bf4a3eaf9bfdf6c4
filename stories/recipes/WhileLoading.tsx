import { useEffect, useState, type ReactNode } from 'react';
import { Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

/** A card that plays itself until the visitor takes over. `paused` stops their game when the wait is over. */
export function WhileLoading(): ReactNode {
  const [done, setDone] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDone(true), 15_000);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 320 }}>
      <p aria-live="polite">{done ? 'Your export is ready.' : 'Your export will take 15 seconds.'}</p>
      <Tetris
        demo="takeover"
        mode="zen"
        messages={{ game: 'While you wait', start: 'Take over', goalZen: '' }}
        paused={done && !dismissed}
        style={{ height: 240 }}
      />
      {done && !dismissed && <button onClick={() => setDismissed(true)}>Keep playing</button>}
    </div>
  );
}
