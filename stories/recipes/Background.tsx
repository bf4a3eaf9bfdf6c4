import { useState, type CSSProperties, type ReactNode } from 'react';
import { Autoplay } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

// 30 columns span the page, and what does not fit is cut off at the top.
const BEHIND = {
  '--tk-cell-size': '100vw',
  '--tk-board': 'transparent',
  position: 'absolute',
  inset: 'auto 0 0',
  zIndex: -1,
  opacity: 0.35,
} as CSSProperties;

/** A game behind a page. Motion that lasts needs a way to stop it. */
export function Background(): ReactNode {
  const [paused, setPaused] = useState(false);
  return (
    <section
      style={{ position: 'relative', isolation: 'isolate', overflow: 'hidden', padding: '120px 16px' }}
    >
      <Autoplay
        rules={{ extends: 'guideline', width: 30, height: 16 }}
        piecesPerSecond={3}
        paused={paused}
        style={BEHIND}
        aria-hidden
      />
      <h1>Everything falls into place</h1>
      <button onClick={() => setPaused(!paused)}>{paused ? 'Play' : 'Pause'} the background</button>
    </section>
  );
}
