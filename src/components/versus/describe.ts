import type { VersusText } from '../../hooks/use-versus-text.js';

/** Says how a round has ended. */
export const describeRound = (text: VersusText, names: readonly string[], winner: number | null): string =>
  winner === null ? text('draw') : text('roundWinner', { name: names[winner] });
