export { IncomingGarbage, type IncomingGarbageProps } from '../components/versus/IncomingGarbage.js';
export { Versus, type VersusProps } from '../components/versus/Versus.js';

export type { BotLevel } from '../bot/index.js';
export type { Player, PlayerOptions } from '../store/match/players.js';
export type { MatchResult } from '../store/match/types.js';
