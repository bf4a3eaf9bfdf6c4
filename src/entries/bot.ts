export { createBot, type BotOptions } from '../bot/create-bot.js';
export type { BotLevel } from '../bot/strategies/attack/levels.js';
export type { Bot } from '../bot/bot.js';
export type { Suggestion } from '../bot/suggest/find-suggestion.js';
export { suggest, type SuggestOptions } from '../bot/suggest/suggest.js';
