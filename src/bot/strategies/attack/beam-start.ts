import type { PlayerView } from '../../../engine/internals.js';
import { kindOf, NO_PIECE } from '../../../engine/piece-kinds.js';
import type { GameState } from '../../../engine/types.js';
import { bitboardOf, type Bitboard } from '../../moves/bitboard.js';

/** What a player knows of a game, in the beam search's terms. */
export interface BeamStart {
  readonly board: Bitboard;
  readonly height: number;
  /** Each of these in turn may be played, or swapped for `held`. With an empty hold, the falling piece counts as held. */
  readonly queue: readonly number[];
  readonly held: number;
  readonly backToBack: boolean;
  readonly combo: number;
  readonly incoming: number;
}

/** Where the beam search starts in a game that has a falling piece. */
export function beamStartOf(
  { board, next, hold, rules, incoming, backToBack, combo }: GameState,
  game: PlayerView,
  usesHold: boolean,
): BeamStart {
  const queue = [game.kind, ...next.map(kindOf)];
  const canSwap = usesHold && rules.hold && (hold !== null || next.length > 0);
  const held = !canSwap ? NO_PIECE : hold ? kindOf(hold) : (queue.shift() as number);
  return {
    board: bitboardOf(board),
    height: board.length,
    queue,
    held,
    backToBack,
    combo,
    incoming: incoming.reduce((sum, { rows }) => sum + rows, 0),
  };
}
