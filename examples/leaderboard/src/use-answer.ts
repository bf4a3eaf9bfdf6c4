import { useEffect, useState } from 'react';
import type { Problem } from './api';

const RETRY_MS = 2000;

/** The last answer, and why there is no newer one. It is stale until this round's answer has come. */
export interface Asked<Answer> {
  answer?: Answer;
  problem?: Problem;
  isStale: boolean;
}

/** The server's answer, asked for until it comes, and anew whenever `round` changes. */
export function useAnswer<Answer>(request: () => Promise<Answer>, round: number): Asked<Answer> {
  const [state, setState] = useState<{ answer?: Answer; problem?: Problem; round?: number }>({});
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    async function ask(): Promise<void> {
      try {
        const answer = await request();
        if (isWanted) setState({ answer, round });
      } catch (error) {
        if (!isWanted) return;
        setState((before) => ({ ...before, problem: error as Problem }));
        timer = window.setTimeout(ask, RETRY_MS);
      }
    }
    ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [request, round]);
  return { answer: state.answer, problem: state.problem, isStale: state.round !== round };
}
