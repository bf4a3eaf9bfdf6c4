import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStoreEvent } from '../../hooks/use-game.js';
import { useOverviewChange } from '../../hooks/use-overview.js';
import { useRootText } from '../../hooks/use-text.js';
import type { GameStore } from '../../store/types.js';
import { cornerOf } from './Blocks.js';

/** A polite live region that tells of a game's events, and of each new piece if `pieces` is set. */
export function Announcer({ store, pieces }: { store: GameStore; pieces: boolean }): ReactNode {
  const text = useRootText();
  const [speech, setSpeech] = useState({ turn: 0, words: '' });
  // What happens between two renders, such as a clear and a new level, is said as one.
  const unsaid = useRef<string[]>([]);
  useEffect(() => {
    unsaid.current = [];
  });

  function say(sentence: string): void {
    const words = (unsaid.current = [...unsaid.current.slice(-3), sentence]).join('. ');
    setSpeech(({ turn }) => ({ turn: turn + 1, words }));
  }

  useOverviewChange(store, ({ status, setup, stats, hold, canHold, countdown }, before) => {
    if (countdown && countdown !== before.countdown) say(text.number(countdown));
    if (status === 'paused' && before.status === 'playing') say(text('paused'));
    if (status === 'playing' && before.status === 'paused' && setup === before.setup) say(text('resumed'));
    const { piece } = store.getState();
    const isNew =
      !before.pieceType || stats !== before.stats || hold !== before.hold || canHold !== before.canHold;
    if (pieces && piece && isNew)
      say(text('newPiece', { piece: piece.type, count: cornerOf(piece.cells)[0] + 1 }));
  });
  useStoreEvent(store, 'start', () => say(text('started')));
  useStoreEvent(store, 'lineClear', ({ lines }) => say(text('cleared', { count: lines })));
  useStoreEvent(store, 'levelUp', ({ level }) => say(text('levelUp', { count: level })));
  useStoreEvent(store, 'overflow', () => say(text('overflow')));
  useStoreEvent(store, 'gameOver', ({ outcome, score }) =>
    say(`${text(outcome)}. ${text('finalScore', { count: score })}`),
  );

  // A new element each time, so that the same words twice are spoken twice.
  return (
    <div className="tk-announcer" role="status" aria-live="polite">
      <span key={speech.turn}>{speech.words}</span>
    </div>
  );
}
