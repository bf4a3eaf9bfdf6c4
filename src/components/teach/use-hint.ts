import { useEffect, useState } from 'react';
import { useSummary } from '../../react/use-selector.js';
import type { Suggestion } from '../../bot/suggest/find-suggestion.js';
import { report } from '../../report.js';
import type { Seat } from '../../store/session/types.js';
import type { Mark } from '../../image/marks.js';

/** The hint for the falling piece. */
export interface Hints {
  /** Undefined until the player asks. It follows a hold, and goes with the piece. */
  hint: Suggestion | { readonly status: 'thinking' } | undefined;
  /** The place that it has found. */
  marks: Mark[] | undefined;
  request: () => void;
}

/** Offers hints at a seat, which also gives the Hint key its job. With no seat it is idle. */
export function useHint(seat: Seat | undefined): Hints {
  const { stats, hold, canHold, hasPiece, isPlaying } =
    useSummary(seat, ({ stats, hold, canHold, pieceType, clearing, status }) => ({
      stats,
      hold,
      canHold,
      hasPiece: !!pieceType && clearing.length === 0,
      isPlaying: status === 'playing',
    })) ?? {};
  // The stats are another object after each lock, undo and restart.
  const [asked, setAsked] = useState<{ stats: object }>();
  const [answer, setAnswer] = useState<{ asked: object; canHold?: boolean; suggestion: Suggestion }>();
  const isAsked = !!asked && asked.stats === stats && hasPiece;

  useEffect(() => {
    if (!seat) return;
    const { input } = seat.session;
    input.setState({ requestHint: () => setAsked({ stats: seat.summary.getState().stats }) });
    return () => input.setState({ requestHint: undefined });
  }, [seat]);

  useEffect(() => {
    if (!isAsked || !seat) return;
    const search = new AbortController();
    const { signal } = search;
    const show = (suggestion: Suggestion): unknown =>
      signal.aborted || setAnswer({ asked, canHold, suggestion });
    import('../../bot/suggest/suggest.js')
      .then(({ suggest }) => suggest(seat.store, { signal }))
      .then(show, (error) => {
        show({ status: 'unknown' });
        report(error);
      });
    return () => search.abort();
  }, [seat, asked, isAsked, hold, canHold]);

  const isAnswered = !!answer && answer.asked === asked && answer.canHold === canHold;
  const hint: Hints['hint'] =
    isAsked && isPlaying ? (isAnswered ? answer.suggestion : { status: 'thinking' }) : undefined;
  return {
    hint,
    marks: hint?.status === 'found' ? [{ cells: hint.piece.cells }] : undefined,
    request: () => stats && setAsked({ stats }),
  };
}
