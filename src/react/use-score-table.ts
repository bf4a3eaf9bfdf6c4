import { useMemo } from 'react';
import { scoreTableOf, type RankedScore } from '../store/profile/scores.js';
import type { Seat } from '../store/session/types.js';
import { useSelector, useSummary } from './use-selector.js';

/** The player's scores for the rules and mode of a seat's game, best first; none while there is no seat. */
export function useScoreTable(seat: Seat | undefined): readonly RankedScore[] {
  const scores = useSelector(seat?.session.profile, (profile) => profile.scores);
  const setup = useSummary(seat, (summary) => summary.setup);
  return useMemo(() => {
    const table = setup && scoreTableOf(setup);
    return scores?.filter((score) => score.table === table) ?? [];
  }, [scores, setup]);
}
