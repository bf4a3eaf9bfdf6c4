import type { ReactNode } from 'react';
import { useStoreEvent } from '../../hooks/use-game.js';
import { useOverviewChange } from '../../hooks/use-overview.js';
import { useRootText } from '../../hooks/use-text.js';
import type { GameStore } from '../../store/types.js';
import { cornerOf } from './Blocks.js';
import { useSpeech } from './use-speech.js';

/** A polite live region that tells of a game's events, and of each new piece if `pieces` is set. */
export function Announcer({ store, pieces }: { store: GameStore; pieces: boolean }): ReactNode {
  const text = useRootText();
  const [region, say] = useSpeech();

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
  useStoreEvent(store, 'gameOver', ({ outcome, score }) => {
    say(text(outcome));
    say(text('finalScore', { count: score }));
  });

  return region;
}
