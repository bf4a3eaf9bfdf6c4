import { useEffect, useState } from 'react';
import type { Suggestion } from '../../bot/suggest/advise.js';
import { useOverview } from '../../hooks/use-overview.js';
import { report } from '../../report.js';
import type { GameStore } from '../../store/types.js';

/** A hint that has been asked for. */
export type Hint = Suggestion | { readonly status: 'thinking' };

const THINKING: Hint = { status: 'thinking' };

/** The hint for the falling piece, and a function that asks for it. It follows a hold, and goes with the piece. */
export function useHint(store: GameStore): [hint: Hint | undefined, ask: () => void] {
  const { stats, hold, canHold, hasPiece } = useOverview(
    store,
    ({ stats, hold, canHold, pieceType, clearing }) => ({
      stats,
      hold,
      canHold,
      hasPiece: !!pieceType && clearing.length === 0,
    }),
  );
  // The stats are another object after each lock, undo and restart.
  const [request, setRequest] = useState<{ stats: object }>();
  const [answer, setAnswer] = useState<{ request: object; canHold: boolean; suggestion: Suggestion }>();
  const isAsked = request?.stats === stats && hasPiece;

  useEffect(() => {
    if (!isAsked) return;
    const control = new AbortController();
    const { signal } = control;
    const tell = (suggestion: Suggestion): unknown =>
      signal.aborted || setAnswer({ request, canHold, suggestion });
    import('../../bot/suggest/suggest.js')
      .then(({ suggest }) => suggest(store, { signal }))
      .then(tell, (error) => (tell({ status: 'unknown' }), report(error)));
    return () => control.abort();
  }, [store, request, isAsked, hold, canHold]);

  const isAnswered = answer?.request === request && answer?.canHold === canHold;
  return [isAsked ? (isAnswered ? answer.suggestion : THINKING) : undefined, () => setRequest({ stats })];
}
