// A bot's options, apart from the bot, so that a page can check them before it has fetched one.
import { fields, oneOf, throwInvalid, type Check } from '../engine/check.js';
import type { Choose } from './strategies/own/types.js';

/** The levels, lowest first. */
export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

/** How well a bot plays to attack. */
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How a bot plays. */
export interface BotOptions {
  /** Makes it play to attack, this well. Without one, it plays to survive. */
  level?: BotLevel | undefined;
  /** Makes it a bot of your own: this picks each piece's place, and the kit presses the buttons. */
  choose?: Choose | undefined;
  /**
   * The pace that it aims for; with a `level`, that level's by default. `Infinity` is as fast as the rules allow, up
   * to one piece a tick.
   * @default 2
   */
  piecesPerSecond?: number | undefined;
}

const checkPace: Check<number> = (pace, name) =>
  typeof pace === 'number' && pace > 0 ? pace : throwInvalid(name, pace, 'a number above 0');

const checkChoose: Check<Choose> = (choose, name) =>
  typeof choose === 'function' ? (choose as Choose) : throwInvalid(name, choose, 'a function');

/** The check of each option. */
export const BOT_CHECKS = { level: oneOf(BOT_LEVELS), choose: checkChoose, piecesPerSecond: checkPace };

/** Refuses a `level` beside `choose`. `name` is that of the level. */
export function assertOneStrategy({ level, choose }: BotOptions, name: string): void {
  if (level && choose) throwInvalid(name, level, 'none, as choose decides how this bot plays');
}

/** Checks a host's options for a bot. */
export function checkBotOptions(options: unknown): BotOptions {
  const checked = fields(options, 'options', BOT_CHECKS, '');
  assertOneStrategy(checked, 'level');
  return checked;
}
