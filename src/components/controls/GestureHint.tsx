import { useState, type ReactNode } from 'react';
import { useSeatEvent, useSummary } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import type { Seat } from '../../store/session/types.js';

/**
 * Names the gestures, over the board, until the first piece is moved, turned or locked. The stylesheet shows it only in
 * a box that is too small for pads.
 */
export function GestureHint({ seat }: { seat: Seat }): ReactNode {
  const text = useText();
  const isPlaying = useSummary(seat, ({ status }) => status === 'playing');
  const [isDone, setIsDone] = useState(false);
  const finish = (): void => setIsDone(true);
  useSeatEvent(seat, 'move', finish);
  useSeatEvent(seat, 'rotate', finish);
  useSeatEvent(seat, 'lock', finish);
  return isPlaying && !isDone && <div className="tk-gesture-hint">{text('gestures')}</div>;
}
