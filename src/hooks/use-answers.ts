import { useRef, useState } from 'react';
import type { LockEvent, Piece } from '../engine/types.js';
import type { GameStore } from '../store/types.js';
import { useStoreChange, useStoreEvent } from './use-game.js';

/** A lock, when it came, and the rows that its piece was dropped by. */
export interface Landing extends LockEvent {
  readonly time: number;
  readonly dropped: number;
}

/** The latest of each thing that a stage answers, in this game. */
export interface Answers {
  last?: Landing;
  /** A lock to light up. */
  flash?: Landing;
  /** A lock that cleared rows or spun. */
  reward?: Landing;
  thuds?: number;
  level?: number;
}

/** Nothing may flash more than three times a second, however fast the pieces come. */
const MIN_GAP_MS = 334;
/** A drop by fewer rows than this lands without a thud. */
const THUD_ROWS = 2;

function afterLanding({ flash, reward, thuds, level }: Answers, last: Landing): Answers {
  // Full rows have an effect of their own.
  const flashes = !last.lines && !(flash && last.time - flash.time < MIN_GAP_MS);
  return {
    last,
    flash: flashes ? last : flash,
    reward: last.lines || last.spin !== 'none' ? last : reward,
    thuds: last.dropped < THUD_ROWS ? thuds : (thuds ?? 0) + 1,
    level,
  };
}

/** Follows a game's locks and levels. */
export function useAnswers(store: GameStore): Answers {
  const [answers, setAnswers] = useState<Answers>({});
  const lastSeen = useRef<Piece | null>(null);

  useStoreChange(store, ({ stats }, before) => {
    if (stats !== before.stats) lastSeen.current = before.piece;
  });
  useStoreEvent(store, 'lock', (lock) => {
    const dropped = lock.cells[0][1] - (lastSeen.current ?? lock).cells[0][1];
    const landing = { ...lock, time: performance.now(), dropped };
    setAnswers((before) => afterLanding(before, landing));
  });
  useStoreEvent(store, 'levelUp', ({ level }) => setAnswers((before) => ({ ...before, level })));
  useStoreEvent(store, 'start', () => setAnswers({}));
  return answers;
}
