export { createBot, type BotOptions } from '../bot/create-bot.js';
export type { BotLevel } from '../bot/attack/levels.js';
export type { Bot } from '../bot/drive.js';
export type { Suggestion } from '../bot/suggest/advise.js';
export { suggest, type SuggestOptions } from '../bot/suggest/suggest.js';
