import { useEffect, useState } from 'react';
import { api } from './api.js';

const RETRY_MS = 2000;

/** The server's answer, asked for until it comes, and anew whenever `round` changes. `isStale` until then. */
export function useAnswer(method, path, round) {
  const [state, setState] = useState({});
  useEffect(() => {
    let timer;
    let isWanted = true;
    async function ask() {
      try {
        const answer = await api(method, path);
        if (isWanted) setState({ answer, round });
      } catch (problem) {
        if (!isWanted) return;
        setState((before) => ({ ...before, problem }));
        timer = setTimeout(ask, RETRY_MS);
      }
    }
    ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [method, path, round]);
  return { answer: state.answer, problem: state.problem, isStale: !state.answer || state.round !== round };
}
