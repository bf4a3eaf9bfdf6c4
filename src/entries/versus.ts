export { IncomingGarbage, type IncomingGarbageProps } from '../components/versus/IncomingGarbage.js';
export { Versus, type VersusProps } from '../components/versus/Versus.js';
export { useMatch, type MatchInfo, type MatchSeat } from '../hooks/use-match.js';

export type { BotLevel } from '../bot/options.js';
export type { Player, PlayerOptions } from '../store/session/players.js';
export type { MatchResult } from '../store/session/types.js';
