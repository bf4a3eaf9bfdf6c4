export { createBot } from '../bot/create-bot.js';
export type { BotLevel, BotOptions } from '../bot/options.js';
export type { Bot } from '../bot/bot.js';
export type { Suggestion } from '../bot/suggest/find-suggestion.js';
export { suggest, type SuggestOptions } from '../bot/suggest/suggest.js';
export type { BotPlacement, BotQuestion, Choose } from '../bot/strategies/own/types.js';
export { readFinesse, type FinesseMove, type PieceFinesse } from '../bot/finesse/counter.js';
