import { useLatest } from '../../react/stable-values.js';
import type { PlayerOptions } from '../../store/session/players.js';

/** The players, with each `choose` standing for that of the newest render. So a bot can be changed while it plays. */
export function useLatestChoose(players: readonly PlayerOptions[]): PlayerOptions[] {
  const latest = useLatest(players);
  return players.map((player, seat) => {
    const { choose } = player;
    return choose
      ? { ...player, choose: (question) => (latest.current[seat]?.choose ?? choose)(question) }
      : player;
  });
}
